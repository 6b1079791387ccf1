/* Variables, the paths into them, and what may be done to each at this point of an expression. */
#include "generator.h"

#include <stdio.h>

void add_variable(Generator *g, const char *name, const Shape *shape, Access access)
{
    if (g->variable_count == MOST_VARIABLES)
        return;
    Variable *variable = &g->variables[g->variable_count++];
    *variable = (Variable){.shape = shape, .access = access};
    snprintf(variable->name, sizeof variable->name, "%s", name);
}

void add_effects(Generator *g, Effects effects)
{
    g->unsequenced.read |= effects.read;
    g->unsequenced.written |= effects.written;
    g->of_function.read |= effects.read;
    g->of_function.written |= effects.written;
}

bool may_have_effects(const Generator *g, Effects effects)
{
    return !((effects.read | effects.written) & g->unsequenced.written) && !(effects.written & g->unsequenced.read);
}

bool shape_holds(const Shape *whole, const Shape *part, bool is_written)
{
    if (whole == part)
        return true;
    if (whole->form & FLAT)
        return part->form & FLAT && part->scalar == whole->scalar && (!is_written || part->rows <= whole->rows);
    for (int i = 0; i < whole->part_count; i++)
        if (shape_holds(whole->parts[i], part, is_written))
            return true;
    return false;
}

int random_variable(Generator *g, const Shape *shape, bool is_written)
{
    int chosen = -1, total = 0;
    for (int i = 0; i < g->variable_count; i++) {
        const Variable *variable = &g->variables[i];
        uint64_t bit = UINT64_C(1) << i;
        if ((is_written && variable->access != WRITABLE) || (g->is_constant && variable->access != CONSTANT) ||
            !may_have_effects(g, (Effects){bit, is_written ? bit : 0}) ||
            !shape_holds(variable->shape, shape, is_written))
            continue;
        int weight = variable->access == CONSTANT ? 1 : 4;
        total += weight;
        if (random_below(g, total) < weight)
            chosen = i;
    }
    return chosen;
}

static void emit_subscript(Generator *g, int length, int depth)
{
    if (depth <= 0 || !one_in(g, 3)) {
        emit_text(g, "[%d]", random_below(g, length));
        return;
    }
    const Shape *index = basic_shape(g, random_scalar(g, INTEGER), 1, 1);
    bool is_signed = one_in(g, 2);
    emit_text(g, is_signed ? "[(int(" : "[uint(");
    emit_expression(g, (Wanted){index, bits_of(index), depth - 1, ASSIGNMENT});
    emit_text(g, is_signed ? ") & 15) %% %d]" : ") %% %d]", length);
}

static void emit_swizzle(Generator *g, int from, int count, bool is_written)
{
    static const char *const alphabets[] = {"xyzw", "xyzw", "rgba", "stpq"};
    const char *letters = alphabets[random_below(g, COUNT_OF(alphabets))];
    emit_text(g, ".");
    for (unsigned used = 0; count;) {
        int component = random_below(g, from);
        if (is_written && used >> component & 1)
            continue;
        used |= 1U << component;
        emit_text(g, "%c", letters[component]);
        count--;
    }
}

static void emit_components(Generator *g, int from, int count, bool is_written, int depth)
{
    if (from > 1 && one_in(g, 6)) {
        int between = is_written ? count + random_below(g, from - count + 1) : 2 + random_below(g, 3);
        emit_swizzle(g, from, between, is_written);
        from = between;
    }
    if (count == 1 && from > 1 && one_in(g, 3))
        emit_subscript(g, from, depth);
    else if (count != from || (from > 1 && one_in(g, 2)))
        emit_swizzle(g, from, count, is_written);
}

void emit_path(Generator *g, const Shape *whole, const Shape *part, bool is_written, int depth)
{
    while (whole != part && !(whole->form & FLAT)) {
        int index = random_below(g, whole->part_count);
        if (!shape_holds(whole->parts[index], part, is_written))
            continue;
        if (whole->form == STRUCT)
            emit_text(g, ".m%d", index);
        else
            emit_subscript(g, whole->part_count, depth);
        whole = whole->parts[index];
    }
    if (whole->form & FLAT)
        emit_components(g, whole->rows, part->rows, is_written, depth);
}

void emit_place(Generator *g, int variable, const Shape *shape, bool is_written, int depth)
{
    add_effects(g, (Effects){.read = UINT64_C(1) << variable});
    emit_text(g, "%s", g->variables[variable].name);
    emit_path(g, g->variables[variable].shape, shape, is_written, depth);
}
