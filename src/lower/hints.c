/* Selection and loop controls. */
#include "lower/hints.h"

typedef struct {
    KnownId attribute;
    uint32_t bit;
    uint32_t contradicted_by; /* bits of earlier rows, which SPIR-V does not allow beside this one */
    uint8_t version;          /* the minor version of SPIR-V that added it */
    bool has_value;
} LoopControl;

/* In the order of their bits, which is the order that their values take. */
static const LoopControl loop_controls[] = {
    {KNOWN_UNROLL, SpvLoopControlUnroll, 0, 0, false},
    {KNOWN_DONT_UNROLL, SpvLoopControlDontUnroll, SpvLoopControlUnroll, 0, false},
    {KNOWN_LOOP, SpvLoopControlDontUnroll, SpvLoopControlUnroll, 0, false},
    {KNOWN_DEPENDENCY_INFINITE, SpvLoopControlDependencyInfinite, 0, 1, false},
    {KNOWN_DEPENDENCY_LENGTH, SpvLoopControlDependencyLength, SpvLoopControlDependencyInfinite, 1, true},
    {KNOWN_MIN_ITERATIONS, SpvLoopControlMinIterations, 0, 4, true},
    {KNOWN_MAX_ITERATIONS, SpvLoopControlMaxIterations, 0, 4, true},
    {KNOWN_ITERATION_MULTIPLE, SpvLoopControlIterationMultiple, 0, 4, true},
    {KNOWN_PEEL_COUNT, SpvLoopControlPeelCount, SpvLoopControlDontUnroll, 4, true},
    {KNOWN_PARTIAL_COUNT, SpvLoopControlPartialCount, SpvLoopControlDontUnroll, 4, true},
};

static const Attribute *find_attribute(const Stmt *stmt, KnownId name)
{
    for (const Attribute *attribute = stmt->attributes; attribute; attribute = attribute->next)
        if (attribute->known == name)
            return attribute;
    return NULL;
}

uint32_t lower_selection_control(const Stmt *stmt)
{
    if (find_attribute(stmt, KNOWN_FLATTEN))
        return SpvSelectionControlFlatten;
    if (find_attribute(stmt, KNOWN_DONT_FLATTEN) || find_attribute(stmt, KNOWN_BRANCH))
        return SpvSelectionControlDontFlatten;
    return SpvSelectionControlNone;
}

void lower_push_loop_control(Lowerer *l, const Stmt *loop)
{
    uint32_t mask_index = stack_mark(l);
    uint32_t mask = SpvLoopControlNone;
    PUSH(l, mask);
    if (!loop->attributes)
        return;

    for (size_t i = 0; i < COUNT_OF(loop_controls); i++) {
        const LoopControl *control = &loop_controls[i];
        const Attribute *attribute = find_attribute(loop, control->attribute);
        if (!attribute || !lower_has_spirv(l, control->version) || (mask & control->contradicted_by))
            continue;

        mask |= control->bit;
        if (control->has_value)
            PUSH(l, attribute->value);
    }
    l->stack.items[mask_index] = mask;
}
