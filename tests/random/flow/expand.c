/* Expands the rules of grammar.c into text, with the variables and functions that may be used at that point. */
#include "flow.h"

#include "support/random_bits.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* These bound what the device has to compile, and how long it runs. */
enum { LARGEST_FUNCTION = 120, DEEPEST_LOOP = 4 };

enum { REPEATABLE_MARKS = 2 };

static const struct {
    char letter;
    const char *name;
} types[] = {{UINT, "uint"}, {UVEC4, "uvec4"}, {ARRAY, "uint[4]"}, {RECORD, "Record"}, {MAT2, "mat2"}};

int flow_below(Flow *flow, int count)
{
    return (int)(random_next(&flow->state) % (uint64_t)count);
}

bool flow_one_in(Flow *flow, int count)
{
    return flow_below(flow, count) == 0;
}

char flow_random_type(Flow *flow)
{
    if (flow_one_in(flow, 2))
        return UINT;
    return types[flow_below(flow, COUNT_OF(types))].letter;
}

const char *flow_type_name(char type)
{
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (types[i].letter == type)
            return types[i].name;
    return "void";
}

void flow_add_variable(Flow *flow, const char *name, char type, Access access)
{
    assert(flow->context.variable_count < MOST_VARIABLES);
    Variable *variable = &flow->variables[flow->context.variable_count++];
    *variable = (Variable){.type = type, .access = access};
    snprintf(variable->name, sizeof variable->name, "%s", name);
}

/* Each shader does without a third of the rules and of the variables. So some have, say, no dynamic index at all, which
 * would keep their arrays in memory. */
static bool is_in_style(const Flow *flow, int index)
{
    uint64_t state = flow->style + (uint64_t)index;
    return random_next(&state) % 3 != 0;
}

/* Null if the symbol has no rules. */
static const Rule *choose_rule(Flow *flow, char symbol, int depth)
{
    const Rule *chosen = NULL;
    int count = 0;
    for (int i = 0; i < flow_rule_count; i++) {
        const Rule *rule = &flow_rules[i];
        if (rule->symbol != symbol)
            continue;

        bool is_too_deep = depth <= 0 && strchr(rule->text, '$');
        bool is_varying = flow->wants_uniform && strchr(rule->text, '@');
        bool is_allowed = !is_too_deep && !is_varying && is_in_style(flow, i);
        if ((!chosen || is_allowed) && flow_one_in(flow, ++count))
            chosen = rule;
    }
    return chosen;
}

/* The later a variable was declared, the likelier it is. */
static const Variable *choose_variable(Flow *flow, char type, bool is_written)
{
    const Variable *chosen = NULL;
    for (int i = flow->context.variable_count - 1; i >= 0; i--) {
        const Variable *variable = &flow->variables[i];
        bool is_refused =
            is_written ? variable->access != WRITABLE : flow->wants_uniform && variable->access != UNIFORM;
        if (variable->type != type || is_refused || (chosen && !is_in_style(flow, flow_rule_count + i)))
            continue;

        chosen = variable;
        if (flow_one_in(flow, 4))
            break;
    }
    assert(chosen);
    return chosen;
}

static void expand_marks(Flow *flow, const char *text, int depth, bool is_written);

static void write_place(Flow *flow, char type, int depth, bool is_written)
{
    const Rule *part = flow_one_in(flow, 3) ? choose_rule(flow, (char)tolower(type), 1) : NULL;
    if (part)
        expand_marks(flow, part->text, depth, is_written);
    else
        text_add(&flow->text, choose_variable(flow, type, is_written)->name);
}

bool flow_may_call(Flow *flow, const Function *callee)
{
    return flow_function(flow)->size + callee->size <= LARGEST_FUNCTION &&
           flow->context.loop_depth + callee->loop_depth <= DEEPEST_LOOP;
}

/* Nothing keeps two arguments from being the same place, or a global that the callee uses too. */
void flow_write_call(Flow *flow, const Function *callee, int depth)
{
    Function *caller = flow_function(flow);
    caller->size += callee->size;
    caller->loop_depth = MAX(caller->loop_depth, flow->context.loop_depth + callee->loop_depth);

    text_format(&flow->text, "f%d(", (int)(callee - flow->functions));
    for (int i = 0; i < callee->parameter_count; i++) {
        const Parameter *parameter = &callee->parameters[i];
        text_add(&flow->text, i ? ", " : "");
        if (parameter->direction == IN)
            flow_write_value(flow, parameter->type, depth - 1);
        else
            write_place(flow, parameter->type, depth - 1, true);
    }
    text_add(&flow->text, ")");
}

static bool try_call(Flow *flow, char type, int depth)
{
    if (!flow->function_count || flow->wants_uniform || depth <= 0)
        return false;

    const Function *callee = &flow->functions[flow_below(flow, flow->function_count)];
    if (callee->result != type || callee->is_collective || !flow_may_call(flow, callee))
        return false;

    flow_write_call(flow, callee, depth);
    return true;
}

static void write_symbol(Flow *flow, char symbol, int depth)
{
    if (flow_one_in(flow, 4) && try_call(flow, symbol, depth))
        return;
    expand_marks(flow, choose_rule(flow, symbol, depth)->text, depth - 1, false);
}

void flow_write_value(Flow *flow, char symbol, int depth)
{
    if (depth != 1 || !flow_one_in(flow, 3)) {
        write_symbol(flow, symbol, depth);
        return;
    }

    int repeated = flow_below(flow, REPEATED_SEEDS);
    uint64_t state = flow->state;
    flow->state = flow->repeated_seeds[repeated];
    write_symbol(flow, symbol, depth);
    flow->state = state;
}

typedef struct {
    size_t start, end;
} Span;

static void write_again(Flow *flow, Span span)
{
    for (size_t i = span.start; i < span.end; i++)
        text_add_character(&flow->text, flow->text.bytes.items[i]);
}

/* `is_written` is for the marks with a tilde. */
static void expand_marks(Flow *flow, const char *text, int depth, bool is_written)
{
    Span spans[REPEATABLE_MARKS] = {0};
    int mark_count = 0;
    for (const char *at = text; *at; at++) {
        if (!strchr("$@&~", at[0]) || !isalnum((unsigned char)at[1])) {
            text_add_character(&flow->text, *at);
            continue;
        }

        char mark = *at++;
        if (isdigit((unsigned char)*at)) {
            write_again(flow, spans[*at - '1']);
            continue;
        }

        size_t start = flow->text.bytes.count;
        if (mark == '$')
            flow_write_value(flow, *at, depth);
        else
            write_place(flow, *at, depth, mark == '@' || (mark == '~' && is_written));

        if (mark_count < REPEATABLE_MARKS)
            spans[mark_count++] = (Span){start, flow->text.bytes.count};
    }
}

void flow_expand(Flow *flow, const char *text, int depth)
{
    expand_marks(flow, text, depth, false);
}
