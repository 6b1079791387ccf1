/* Compares the two modules' facts. Different values for one key are a fault. A key that only one module has is a fault
 * if that module uses the thing. */
#include "regress/interface.h"

#include "regress/facts.h"

/* Losing one of these changes results on some devices only, so a run may not show it. They lie on instructions, which
 * cannot be paired, so the check is only that demi has some if the reference has. */
static const char *const code_decorations[] = {"NonUniform", "NoContraction"};

static int order_facts(const void *left, const void *right)
{
    const Fact *one = left, *other = right;
    int by_key = strcmp(one->key, other->key);
    return by_key ? by_key : strcmp(one->value, other->value);
}

/* Both lists are sorted, and so is the result, in which equal facts are merged. */
static Facts only_in(Arena *arena, Facts these, Facts others)
{
    Facts only = {0};
    for (size_t i = 0; i < these.count; i++) {
        const Fact *fact = &these.items[i];
        bool is_repeated = only.count && order_facts(&VECTOR_LAST(only), fact) == 0;
        if (is_repeated)
            VECTOR_LAST(only).is_used |= fact->is_used;
        else if (!bsearch(fact, others.items, others.count, sizeof *fact, order_facts))
            VECTOR_PUSH(arena, only, *fact);
    }
    return only;
}

/* One of the facts may be null. */
static void judge_difference(const Comparison *comparison, const Fact *ours, const Fact *theirs)
{
    /* Dead code may take an input or a resource with it. A run shows whether the code was dead. */
    if (!ours && comparison->is_optimised && !starts_with(theirs->key, "Output"))
        return;

    Trial *trial = comparison->trial;
    const Fact *fact = theirs ? theirs : ours;
    bool is_in_both = ours && theirs;
    if (!is_in_both && !fact->is_used)
        return;

    const char *our_value = ours ? ours->value : "none";
    const char *their_value = theirs ? theirs->value : "none";
    trial_add(trial, FAULT, "interface", "%s: demi %s, the reference %s", fact->label, our_value, their_value);
}

/* Walks both sorted lists in step, and pairs the facts that have the same key. */
static void judge_differences(const Comparison *comparison, Facts ours, Facts theirs)
{
    size_t our_index = 0, their_index = 0;
    while (our_index < ours.count && their_index < theirs.count) {
        int order = strcmp(ours.items[our_index].key, theirs.items[their_index].key);
        const Fact *our_fact = order <= 0 ? &ours.items[our_index++] : NULL;
        const Fact *their_fact = order >= 0 ? &theirs.items[their_index++] : NULL;
        judge_difference(comparison, our_fact, their_fact);
    }

    for (; our_index < ours.count; our_index++)
        judge_difference(comparison, &ours.items[our_index], NULL);
    for (; their_index < theirs.count; their_index++)
        judge_difference(comparison, NULL, &theirs.items[their_index]);
}

static bool has_decoration(const Disassembly *module, const char *name)
{
    FOR_EACH_INSTRUCTION(instruction, module)
    {
        if (is_op(instruction, "OpDecorate") && is_same_text(operand_text(instruction, 1), name))
            return true;
    }
    return false;
}

static void compare_code_decorations(Comparison *comparison)
{
    const Disassembly *ours = &comparison->products[CANDIDATE].disassembly;
    const Disassembly *theirs = &comparison->products[REFERENCE].disassembly;
    for (size_t i = 0; i < COUNT_OF(code_decorations); i++) {
        const char *name = code_decorations[i];
        if (has_decoration(theirs, name) && !has_decoration(ours, name))
            trial_add(comparison->trial, FAULT, "interface", "the reference has the decoration %s, and demi has none",
                      name);
    }
}

void interface_compare(Comparison *comparison)
{
    Arena *arena = &comparison->arena;
    Facts facts[SIDE_COUNT] = {0};
    for (Side side = REFERENCE; side < SIDE_COUNT; side++) {
        if (!facts_gather(arena, &comparison->products[side].disassembly, &facts[side])) {
            trial_add(comparison->trial, FAULT, "tool", "the interface is too large to compare");
            return;
        }
        qsort(facts[side].items, facts[side].count, sizeof(Fact), order_facts);
    }

    Facts ours = only_in(arena, facts[CANDIDATE], facts[REFERENCE]);
    Facts theirs = only_in(arena, facts[REFERENCE], facts[CANDIDATE]);
    judge_differences(comparison, ours, theirs);
    if (!comparison->is_optimised)
        compare_code_decorations(comparison);
}
