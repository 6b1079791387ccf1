/* A random expression of a wanted type: a pattern, a place, a constructor, a call, or a part of something larger. */
#include "patterns.h"

#include <stdlib.h>
#include <string.h>

int bits_of(const Shape *shape)
{
    return shape->scalar ? shape->scalar->bits : VARIABLE_BITS;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

bool emit_operand(Generator *g, Wanted wanted, const Scalar *target)
{
    const Scalar *scalar = wanted.shape->scalar;
    if (!scalar || scalar->kind == FLOATING)
        wanted.bits = least(wanted.bits, bits_of(wanted.shape));
    if (!scalar || !(scalar->kind & INTEGER) || target->kind != FLOATING ||
        scalar->width <= least(wanted.bits, target->bits))
        return emit_expression(g, wanted);
    int bits = least(least(wanted.bits, target->bits), scalar->width - 2);
    emit_text(g, scalar->kind == SIGNED ? "((" : "(");
    wanted.precedence = BIT_AND;
    emit_expression(g, wanted);
    emit_text(g, " & ");
    emit_literal(g, scalar, (INT64_C(1) << bits) - 1);
    if (scalar->kind == SIGNED) {
        emit_text(g, ") - ");
        emit_literal(g, scalar, INT64_C(1) << (bits - 1));
    }
    emit_text(g, ")");
    return false;
}

bool emit_converted(Generator *g, Wanted wanted)
{
    const Scalar *target = wanted.shape->scalar;
    wanted.shape = random_source(g, wanted.shape);
    return emit_operand(g, wanted, target);
}

static int operand_bits(Growth growth, int bits)
{
    const int grown[] = {[SAME] = bits,           [ADDED] = bits - 1, [MULTIPLIED] = bits / 2,
                         [DOTTED] = bits / 2 - 1, [TAMED] = 1 << 8,   [STORED] = VARIABLE_BITS};
    return grown[growth];
}

/* One use of a pattern. */
typedef struct {
    const Pattern *pattern;
    Wanted wanted;
    const Scalar *other;
    int n;
} Use;

static int dimension(const Use *use, char letter)
{
    const Shape *result = use->wanted.shape;
    return letter == 'c' ? result->columns : letter == 'r' ? result->rows : letter == 'n' ? use->n : letter - '0';
}

static const Scalar *named_scalar(const Use *use, char letter)
{
    static const int fixed[] = {['B'] = BOOL, ['I'] = INT, ['U'] = UINT, ['L'] = UINT64, ['H'] = HALF, ['F'] = FLOAT};
    if (letter == 'T' || letter == 'C')
        return use->wanted.shape->scalar;
    return letter == 'O' || letter == 'P' ? use->other : &scalar_rows[fixed[(int)letter]];
}

/* Operands go without parentheses wherever the grammar allows, so that the parser is tested too. */
static int operand_precedence(const Pattern *pattern, const char *start, const char *end)
{
    end += *end == '`';
    if (pattern->precedence == CHOICE || pattern->precedence == SEQUENCE)
        return start == pattern->text ? OR : ASSIGNMENT;
    if (start == pattern->text)
        return pattern->precedence;
    if (!*end)
        return pattern->precedence + (pattern->precedence != ASSIGNMENT && pattern->precedence != PREFIX);
    return (*end == ')' || *end == ',') && (start[-1] == '(' || start[-2] == ',') ? ASSIGNMENT : PREFIX;
}

static const char *emit_marked_operand(Generator *g, const Use *use, const char *mark)
{
    const Shape *result = use->wanted.shape;
    const Scalar *scalar = named_scalar(use, mark[1]);
    const char *end = mark + (*mark == '@' ? 4 : 2);
    Wanted operand = {result, operand_bits(use->pattern->growth, use->wanted.bits), use->wanted.depth - 1,
                      operand_precedence(use->pattern, mark, end)};
    if (*mark == '@')
        operand.shape = basic_shape(g, scalar, dimension(use, mark[2]), dimension(use, mark[3]));
    else if (scalar)
        operand.shape = basic_shape(g, scalar, result->columns, result->rows);
    if (mark[1] == 'C' || mark[1] == 'P')
        emit_converted(g, operand);
    else
        emit_operand(g, operand, result->scalar ? result->scalar : scalar);
    return end;
}

static const char *emit_marked_literal(Generator *g, const Use *use, const char *mark)
{
    const Scalar *scalar = use->wanted.shape->scalar;
    char *end = NULL;
    if (mark[1] == 'w')
        emit_literal(g, use->other, scalar->width - 1);
    else if (mark[1] != '?')
        emit_literal(g, scalar, strtol(mark + 1, &end, 10));
    else if (scalar->kind == FLOATING || one_in(g, 2))
        emit_literal(g, scalar, random_below(g, 32) - 16);
    else
        emit_literal(g, scalar, (int64_t)(random_bits(g) >> (65 - scalar->width)));
    return end ? end : mark + 2;
}

static void emit_pattern_with(Generator *g, const Pattern *pattern, Wanted wanted, const char *place, int variable)
{
    Use use = {pattern, wanted, pattern->other_kinds ? random_scalar(g, pattern->other_kinds) : NULL, 0};
    use.n = 2 + random_below(g, 3);
    Effects outside = g->unsequenced, sequenced = {0, variable < 0 ? 0 : UINT64_C(1) << variable};
    for (const char *at = pattern->text; *at;) {
        if (*at == '`') {
            sequenced = (Effects){sequenced.read | g->unsequenced.read, sequenced.written | g->unsequenced.written};
            g->unsequenced = outside;
            at++;
        } else if (at[0] == '$' && at[1] == '=' && !place) {
            emit_place(g, variable, wanted.shape, true, wanted.depth - 1);
            at += 2;
        } else if (at[0] == '$' && (at[1] == '=' || at[1] == '#')) {
            emit_text(g, "%s", at[1] == '=' ? place : wanted.shape->name);
            at += 2;
        } else if (*at == '$' || *at == '@') {
            at = emit_marked_operand(g, &use, at);
        } else if (*at == '#') {
            at = emit_marked_literal(g, &use, at);
        } else {
            emit_text(g, "%c", *at++);
        }
    }
    add_effects(g, sequenced);
}

void emit_pattern(Generator *g, const Pattern *pattern, Wanted wanted, const char *place)
{
    emit_pattern_with(g, pattern, wanted, place, -1);
}

static bool try_pattern(Generator *g, Wanted wanted, bool *is_place)
{
    int writable = random_variable(g, wanted.shape, true), count = 0;
    const Pattern *chosen = NULL;
    for (const Pattern *pattern = patterns; pattern < patterns + pattern_count; pattern++)
        if (pattern_fits(pattern, wanted.shape) && operand_bits(pattern->growth, wanted.bits) >= VARIABLE_BITS &&
            (writable >= 0 || !strstr(pattern->text, "$=")) && !(g->is_constant && pattern->precedence == SEQUENCE) &&
            one_in(g, ++count))
            chosen = pattern;
    if (!chosen)
        return false;
    bool has_parentheses = chosen->precedence < wanted.precedence;
    emit_text(g, "%s", has_parentheses ? "(" : "");
    emit_pattern_with(g, chosen, wanted, NULL, strstr(chosen->text, "$=") ? writable : -1);
    emit_text(g, "%s", has_parentheses ? ")" : "");
    *is_place = chosen->precedence == SEQUENCE;
    return true;
}

static bool try_result(Generator *g, Wanted wanted)
{
    for (const Function *function = g->functions; function < g->functions + g->function_count; function++) {
        if (function->result && shape_holds(function->result, wanted.shape, false) &&
            try_call(g, function, wanted.depth - 1)) {
            emit_path(g, function->result, wanted.shape, false, wanted.depth - 1);
            return true;
        }
    }
    return false;
}

static bool try_part(Generator *g, Wanted wanted)
{
    const Shape *whole = random_shape(g);
    if (whole == wanted.shape || !shape_holds(whole, wanted.shape, false))
        return false;
    emit_text(g, "(");
    emit_expression(g, (Wanted){whole, least(wanted.bits, bits_of(whole)), wanted.depth - 1, SEQUENCE});
    emit_text(g, ")");
    emit_path(g, whole, wanted.shape, false, wanted.depth - 1);
    return true;
}

/* Two random values are seldom equal, so the second is often a choice between the first and another. */
static bool try_equality(Generator *g, Wanted wanted)
{
    const Shape *shape = random_shape(g);
    int variable = random_variable(g, shape, false);
    if (wanted.shape != basic_shape(g, &scalar_rows[BOOL], 1, 1) || variable < 0 ||
        g->variables[variable].shape != shape)
        return false;
    const char *name = g->variables[variable].name;
    add_effects(g, (Effects){.read = UINT64_C(1) << variable});
    emit_text(g, "(%s %s (", name, one_in(g, 2) ? "==" : "!=");
    emit_expression(g, (Wanted){wanted.shape, wanted.bits, wanted.depth - 1, OR});
    emit_text(g, " ? %s : ", name);
    emit_expression(g, (Wanted){shape, VARIABLE_BITS, wanted.depth - 1, CHOICE});
    emit_text(g, "))");
    return true;
}

bool emit_expression(Generator *g, Wanted wanted)
{
    g->cost++;
    if (!wanted.shape->scalar || wanted.shape->scalar->kind != FLOATING)
        wanted.bits = bits_of(wanted.shape);
    bool is_place = false;
    if (wanted.depth > 0 && !one_in(g, 8)) {
        if ((one_in(g, 3) && try_result(g, wanted)) || (one_in(g, 3) && try_equality(g, wanted)))
            return false;
        if (one_in(g, 2) && try_part(g, wanted))
            return true;
        if (!one_in(g, wanted.shape->form & FLAT ? 10 : 3) && try_pattern(g, wanted, &is_place))
            return is_place;
    }
    int variable = wanted.depth > 0 && one_in(g, 2) ? -1 : random_variable(g, wanted.shape, false);
    if (variable < 0)
        emit_constructor(g, wanted);
    else
        emit_place(g, variable, wanted.shape, false, wanted.depth + one_in(g, 3));
    return variable >= 0 || wanted.shape->form == SCALAR;
}
