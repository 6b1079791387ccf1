/* Random statements. Every loop has a counter that nothing else changes, and every variable an initial value. */
#include "patterns.h"

#include <stdio.h>

enum { LONGEST_PATH = 4096, EXPRESSION_DEPTH = 3 };

void start_line(Generator *g)
{
    emit_text(g, "\n%*s", 4 * g->indent, "");
    g->unsequenced = (Effects){0};
}

typedef void Visit(Generator *g, const char *path, const Shape *shape);

static void visit_parts(Generator *g, const char *path, const Shape *shape, int forms, Visit *visit)
{
    if (shape->form & forms) {
        visit(g, path, shape);
        return;
    }
    for (int i = 0; i < shape->part_count; i++) {
        char part[LONGEST_PATH];
        snprintf(part, sizeof part, shape->form == STRUCT ? "%s.m%d" : "%s[%d]", path, i);
        visit_parts(g, part, shape->parts[i], forms, visit);
    }
}

static void emit_term(Generator *g, const char *path, const Shape *shape)
{
    emit_text(g, " + %du * ", 2 * random_below(g, 500) + 1);
    if (shape->scalar->kind == FLOATING)
        emit_text(g, "uint(int(%s))", path);
    else if (shape->scalar->width == 64)
        emit_text(g, "uint(%s + (%s >> 32))", path, path);
    else
        emit_text(g, "uint(%s)", path);
}

/* A sum, since two calls that take notes may come in either order. */
void emit_note(Generator *g, const char *name, const Shape *shape)
{
    start_line(g);
    emit_text(g, "notes[%d] += 1u", g->note_count++ % RANDOM_NOTES);
    visit_parts(g, name, shape, SCALAR, emit_term);
    emit_text(g, ";");
}

static void emit_shift(Generator *g, const char *path, const Shape *shape)
{
    if (shape->scalar->kind != FLOATING)
        return;
    start_line(g);
    emit_text(g, "%s += %s(32);", path, shape->scalar->name);
}

void emit_zero_removal(Generator *g, const char *name, const Shape *shape)
{
    visit_parts(g, name, shape, BASIC, emit_shift);
}

static Wanted wanted_value(Generator *g, const Shape *shape, int bits)
{
    return (Wanted){shape, bits, 1 + random_below(g, EXPRESSION_DEPTH), ASSIGNMENT};
}

void emit_assignment(Generator *g, const char *name, const Shape *shape)
{
    start_line(g);
    emit_text(g, "%s = ", name);
    emit_converted(g, (Wanted){shape, VARIABLE_BITS, 1, ASSIGNMENT});
    emit_text(g, ";");
}

static void emit_condition(Generator *g, int precedence)
{
    Wanted wanted = wanted_value(g, basic_shape(g, &scalar_rows[BOOL], 1, 1), 0);
    wanted.precedence = precedence;
    emit_expression(g, wanted);
}

static void emit_declaration(Generator *g, int depth)
{
    (void)depth;
    const Shape *shape = random_shape(g);
    int bits = one_in(g, 2) ? bits_of(shape) : VARIABLE_BITS;
    char name[16];
    snprintf(name, sizeof name, "v%d", g->name_count++);
    emit_text(g, "%s %s = ", shape->name, name);
    emit_initializer(g, wanted_value(g, shape, bits));
    emit_text(g, ";");
    emit_note(g, name, shape);
    if (bits == VARIABLE_BITS || shape->scalar->kind != FLOATING)
        add_variable(g, name, shape, WRITABLE);
}

static void emit_taming(Generator *g, const char *path, const Shape *shape)
{
    start_line(g);
    emit_text(g, "%s = mod(%s, %s(16));", path, path, shape->scalar->name);
}

/* The place is written out more than once, so its subscripts are constant. */
static void emit_float_update(Generator *g, int variable, const Shape *shape)
{
    size_t start = g->length;
    g->is_constant = true;
    emit_place(g, variable, shape, true, 1);
    g->is_constant = false;
    char place[LONGEST_PATH], name[16];
    snprintf(place, sizeof place, "%.*s", (int)(g->length - start), g->shader->text + start);
    snprintf(name, sizeof name, "v%d", g->name_count++);
    g->length = start;

    const Pattern *pattern;
    do
        pattern = &float_updates[random_below(g, float_update_count)];
    while (!pattern_fits(pattern, shape));
    emit_text(g, "%s %s = ", shape->name, name);
    emit_pattern(g, pattern, wanted_value(g, shape, bits_of(shape)), place);
    emit_text(g, ";");
    add_effects(g, (Effects){.written = UINT64_C(1) << variable});
    emit_note(g, name, shape);
    visit_parts(g, place, shape, FLAT, emit_taming);
}

static void emit_update(Generator *g, int depth)
{
    const Shape *shape = random_shape(g);
    int variable = random_variable(g, shape, true);
    if (variable < 0) {
        emit_declaration(g, depth);
    } else if (shape->scalar && shape->scalar->kind == FLOATING && !one_in(g, 3)) {
        emit_float_update(g, variable, shape);
    } else {
        emit_place(g, variable, shape, true, 2);
        emit_text(g, " = ");
        emit_converted(g, wanted_value(g, shape, VARIABLE_BITS));
        emit_text(g, ";");
        add_effects(g, (Effects){.written = UINT64_C(1) << variable});
    }
}

static void emit_call_statement(Generator *g, int depth)
{
    if (g->function_count && try_call(g, &g->functions[random_below(g, g->function_count)], 2))
        emit_text(g, ";");
    else
        emit_update(g, depth);
}

static void emit_block(Generator *g, int depth)
{
    emit_text(g, "{");
    g->indent++;
    emit_statements(g, 1 + random_below(g, 2), depth - 1);
    g->indent--;
    start_line(g);
    emit_text(g, "}");
}

static void emit_if(Generator *g, int depth)
{
    emit_text(g, "if (");
    emit_condition(g, SEQUENCE);
    emit_text(g, ") ");
    emit_block(g, depth);
    if (one_in(g, 2)) {
        emit_text(g, " else ");
        emit_block(g, depth);
    }
}

static void emit_loop(Generator *g, int depth)
{
    enum { FOR, WHILE, DO } kind = random_below(g, 3);
    int variable_count = g->variable_count;
    char counter[16];
    snprintf(counter, sizeof counter, "i%d", g->name_count++);
    const char *hint = one_in(g, 2) ? "[[unroll]] " : "";
    if (kind == FOR)
        emit_text(g, "%sfor (int %s = 0; ", hint, counter);
    else
        emit_text(g, "int %s = 0; %s", counter, hint);
    add_variable(g, counter, basic_shape(g, &scalar_rows[INT], 1, 1), READ_ONLY);
    bool may_break = g->may_break, may_continue = g->may_continue;
    g->may_break = g->may_continue = true;
    if (kind == DO) {
        emit_text(g, "do ");
        emit_block(g, depth);
    }
    emit_text(g, kind == FOR ? "%s < turns" : " while (%s++ < turns", counter);
    if (one_in(g, 2)) {
        emit_text(g, " && (%s < 2 || ", counter);
        emit_condition(g, XOR);
        emit_text(g, ")");
    }
    if (kind == FOR) {
        g->unsequenced = (Effects){0};
        emit_text(g, "; %s++, ", counter);
        emit_expression(g, wanted_value(g, basic_shape(g, random_scalar(g, INTEGER), 1, 1), 0));
    }
    emit_text(g, kind == DO ? ");" : ") ");
    if (kind != DO)
        emit_block(g, depth);
    g->may_break = may_break;
    g->may_continue = may_continue;
    g->variable_count = variable_count;
}

static void emit_switch(Generator *g, int depth)
{
    const Shape *selector = basic_shape(g, &scalar_rows[one_in(g, 2) ? INT : UINT], 1, 1);
    emit_text(g, "switch (");
    emit_expression(g, (Wanted){selector, 0, 2, BIT_AND});
    emit_text(g, " & 3) {");
    bool may_break = g->may_break;
    g->may_break = true;
    int first = random_below(g, 4), fallback = random_below(g, 4);
    for (int i = 0; i < 3; i++) {
        start_line(g);
        if (i == fallback)
            emit_text(g, "default: ");
        else
            emit_text(g, "case %d%s: ", (first + i) % 4, one_in(g, 2) ? selector->scalar->suffix : "");
        if (i < 2 && one_in(g, 4))
            continue;
        emit_block(g, depth - 1);
        emit_text(g, "%s", one_in(g, 3) ? "" : " break;");
    }
    g->may_break = may_break;
    start_line(g);
    emit_text(g, "}");
}

void emit_return(Generator *g)
{
    g->unsequenced = (Effects){0};
    emit_text(g, "return ");
    if (g->result)
        emit_converted(g, wanted_value(g, g->result, VARIABLE_BITS));
    emit_text(g, ";");
}

static void emit_jump(Generator *g, int depth)
{
    (void)depth;
    emit_text(g, "if (");
    emit_condition(g, SEQUENCE);
    emit_text(g, ") ");
    if (g->may_continue && one_in(g, 2))
        emit_text(g, "continue;");
    else if (g->may_break && !one_in(g, 3))
        emit_text(g, "break;");
    else
        emit_return(g);
}

/* Those that hold statements come last. */
static void (*const statements[])(Generator *g, int depth) = {
    emit_declaration,    emit_declaration, emit_update, emit_update, emit_update, emit_call_statement,
    emit_call_statement, emit_jump,        emit_if,     emit_loop,   emit_loop,   emit_switch};
enum { SIMPLE_STATEMENTS = 8 };

void emit_statements(Generator *g, int count, int depth)
{
    int first_variable = g->variable_count;
    while (count--) {
        start_line(g);
        statements[random_below(g, depth > 0 ? COUNT_OF(statements) : SIMPLE_STATEMENTS)](g, depth);
    }
    for (int i = first_variable; i < g->variable_count; i++)
        if (g->of_function.written >> i & 1)
            emit_note(g, g->variables[i].name, g->variables[i].shape);
    g->variable_count = first_variable;
}
