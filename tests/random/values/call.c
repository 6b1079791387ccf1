/* Lists of arguments: calls, constructors and initializers. They are evaluated in order (GLSL 6.1.1), so one argument
 * may change what another uses. glslang reads an argument that is an l-value late, so no later one changes such a one.
 */
#include "generator.h"

enum { MOST_COST = 500 };

typedef struct {
    Effects held, all; /* what the later arguments must respect, and what the whole list does */
    int count;
} List;

static List start_list(const Generator *g)
{
    return (List){g->unsequenced, g->unsequenced, 0};
}

static void start_argument(Generator *g, List *list)
{
    emit_text(g, "%s", list->count++ ? ", " : "");
    g->unsequenced = list->held;
}

static void end_argument(Generator *g, List *list, bool is_place)
{
    if (is_place)
        list->held = g->unsequenced;
    add_effects(g, list->all);
    list->all = g->unsequenced;
}

/* Each out parameter has a variable of its own to go to. */
static bool find_outputs(Generator *g, const Function *function, int variables[], const Shape *shapes[])
{
    Effects before = g->unsequenced;
    bool are_found = true;
    for (int i = 0; i < function->parameter_count && are_found; i++) {
        const Shape *shape = shapes[i] = function->parameters[i];
        if (function->directions[i] < OUT)
            continue;
        const Scalar *wider =
            shape->scalar ? random_scalar(g, shape->scalar->kind & INTEGER ? INTEGER : shape->scalar->kind) : NULL;
        variables[i] = -1;
        if (function->directions[i] == OUT && wider && converts_implicitly(shape->scalar, wider)) {
            shapes[i] = basic_shape(g, wider, shape->columns, shape->rows);
            variables[i] = random_variable(g, shapes[i], true);
        }
        if (variables[i] < 0)
            variables[i] = random_variable(g, shapes[i] = shape, true);
        are_found = variables[i] >= 0;
        g->unsequenced.written |= are_found ? UINT64_C(1) << variables[i] : 0;
    }
    g->unsequenced = before;
    return are_found;
}

bool try_call(Generator *g, const Function *function, int depth)
{
    int variables[MOST_PARTS] = {0};
    const Shape *shapes[MOST_PARTS];
    if (g->is_constant || g->cost + function->cost > MOST_COST || !may_have_effects(g, function->effects) ||
        !find_outputs(g, function, variables, shapes))
        return false;
    g->cost += function->cost;
    Effects outputs = {0};
    for (int i = 0; i < function->parameter_count; i++)
        outputs.written |= function->directions[i] >= OUT ? UINT64_C(1) << variables[i] : 0;
    add_effects(g, (Effects){.read = outputs.written});
    List list = start_list(g);
    emit_text(g, "f%d(", (int)(function - g->functions));
    for (int i = 0; i < function->parameter_count; i++) {
        start_argument(g, &list);
        bool is_place = function->directions[i] >= OUT;
        if (is_place) /* glslang finds the place of a converted output after the call, so its subscripts are constant */
            emit_place(g, variables[i], shapes[i], true, shapes[i] == function->parameters[i] ? depth : 0);
        else
            is_place = emit_converted(g, (Wanted){shapes[i], VARIABLE_BITS, depth, ASSIGNMENT});
        end_argument(g, &list, is_place);
    }
    emit_text(g, ")");
    add_effects(g, outputs);
    add_effects(g, function->effects);
    return true;
}

/* Scalars and vectors of any type, which the last may overfill. A negative float cannot become unsigned. */
static void emit_components(Generator *g, Wanted wanted)
{
    const Scalar *target = wanted.shape->scalar;
    List list = start_list(g);
    for (int missing = wanted.shape->size; missing > 0;) {
        const Scalar *scalar =
            one_in(g, 3) ? random_scalar(g, target->kind == UNSIGNED ? BOOLEAN | INTEGER : ANY_KIND) : target;
        int rows = 1 + random_below(g, MOST_PARTS);
        start_argument(g, &list);
        Wanted argument = {basic_shape(g, scalar, 1, rows), wanted.bits, wanted.depth - 1, ASSIGNMENT};
        end_argument(g, &list, emit_operand(g, argument, target));
        missing -= rows;
    }
}

static void emit_parts(Generator *g, Wanted wanted, bool has_braces)
{
    List list = start_list(g);
    for (int i = 0; i < wanted.shape->part_count; i++) {
        Wanted part = {wanted.shape->parts[i], wanted.bits, wanted.depth - 1, ASSIGNMENT};
        start_argument(g, &list);
        if (has_braces)
            emit_initializer(g, part);
        end_argument(g, &list, has_braces || emit_converted(g, part));
    }
}

void emit_constructor(Generator *g, Wanted wanted)
{
    emit_text(g, "%s(", wanted.shape->name);
    if (wanted.shape->form & FLAT || (wanted.shape->form == MATRIX && one_in(g, 2)))
        emit_components(g, wanted);
    else
        emit_parts(g, wanted, false);
    emit_text(g, ")");
}

void emit_initializer(Generator *g, Wanted wanted)
{
    if (wanted.shape->form == SCALAR || !one_in(g, 4)) {
        emit_converted(g, wanted);
        return;
    }
    emit_text(g, "{");
    emit_parts(g, wanted, true);
    emit_text(g, "}");
}
