/* Declarations, calls, jumps and the constructs that hold statements. No loop makes more than five trips. */
#include "flow.h"

#include <stdio.h>
#include <string.h>

enum { EXPRESSION_DEPTH = 2, CASE_VALUES = 6 };

/* In these texts # is the counter, and ` a limit from 0 to 3. A null foot is a closing brace alone. */
typedef struct {
    const char *head, *foot;
} LoopForm;

static const LoopForm loop_forms[] = {
    {"for (uint # = 0u; # < `; #++) {", NULL},
    {"for (uint # = 0u; # < 3u; #++) {", NULL},
    {"for (uint # = 0u; # <= `; # += 2u) {", NULL},
    {"for (uint # = `; # != 0u; #--) {", NULL},
    {"for (uint # = `; int(#) >= 0; --#) {", NULL},
    {"for (uint # = 8u; # > `; # >>= 1) {", NULL},
    {"for (uint # = 0u; # < ` && $B; #++) {", NULL},
    {"for (uint # = 0u; # < `; #++, $U) {", NULL},
    {"for (uint # = 0u; $U, # < 2u; $U, #++) {", NULL},
    {"for (uint # = 0u; # < 4u; #++) { if ($B) #++;", NULL},
    {"for (uint # = 0u, end# = 3u; # < end#; #++) { if ($B) end# = `;", NULL},
    {"for (uint # = 0u; # < 4u; # += $B ? 1u : 2u) {", NULL},
    {"for (; # < `; #++) {", NULL},
    {"for (;; #++) { if (# >= `) break;", NULL},
    {"while (#++ < `) {", NULL},
    {"while (true) { if (++# > `) break;", NULL},
    {"while (#++ < 3u) {", "break; }"},
    {"do {", "} while (++# < `);"},
    {"do {", "} while (#++ < 2u && $B);"},
    {"do {", "} while (false);"},
    {"do { if (#++ == `) break;", "} while (# < 4u);"},
};

void flow_start_line(Flow *flow)
{
    text_add(&flow->text, "\n");
    for (int i = 0; i < flow->context.indent; i++)
        text_add(&flow->text, "    ");
}

void flow_write_note(Flow *flow, const Variable *variable)
{
    flow_start_line(flow);
    text_format(&flow->text, "note(%s);", variable->name);
}

static int random_depth(Flow *flow)
{
    return 1 + flow_below(flow, EXPRESSION_DEPTH);
}

/* Writes the part of a construct that chooses the path. */
static void write_control(Flow *flow, const char *text)
{
    flow->wants_uniform = flow->context.is_uniform;
    flow_expand(flow, text, random_depth(flow));
    flow->wants_uniform = false;
}

/* Returns the context to restore. If the invocations may part ways in the construct, none may jump out of it, or it
 * would miss the barriers that follow. */
static Context open_construct(Flow *flow)
{
    Context outer = flow->context, *inner = &flow->context;
    if (outer.is_uniform && flow_one_in(flow, 3))
        inner->is_uniform = inner->may_break = inner->may_continue = inner->may_return = false;
    return outer;
}

void flow_write_return(Flow *flow)
{
    char result = flow_function(flow)->result;
    text_add(&flow->text, flow->is_in_main ? "finish(); return" : "return");
    if (result) {
        text_add(&flow->text, " ");
        flow_write_value(flow, result, random_depth(flow));
    }
    text_add(&flow->text, ";");
}

/* Writes nothing if no jump is allowed here. */
static void write_jump(Flow *flow)
{
    const Context *context = &flow->context;
    if (context->may_continue && flow_one_in(flow, 3))
        text_add(&flow->text, "continue;");
    else if (context->may_break && !flow_one_in(flow, 3))
        text_add(&flow->text, "break;");
    else if (context->may_return && (!flow->is_in_main || flow_one_in(flow, 3)))
        flow_write_return(flow);
}

/* What stands between two braces. It ends in a jump once in `jump_odds` times. */
static void write_block(Flow *flow, int depth, int jump_odds)
{
    Context outer = flow->context;
    flow->context.indent++;
    flow_write_statements(flow, flow_below(flow, 4), depth - 1);
    if (flow_one_in(flow, jump_odds)) {
        flow_start_line(flow);
        write_jump(flow);
    }

    flow->context = outer;
    flow_start_line(flow);
}

static void write_simple(Flow *flow, int depth)
{
    (void)depth;
    char symbol = 'S';
    if (flow->is_fragment && flow_one_in(flow, 5))
        symbol = 'P';
    else if (!flow->is_fragment && flow_one_in(flow, 10))
        symbol = 'C';
    flow_write_value(flow, symbol, 1 + random_depth(flow));
}

static void write_collective(Flow *flow, int depth)
{
    if (!flow->context.is_uniform || (flow->is_fragment && !flow->has_derivatives))
        write_simple(flow, depth);
    else if (flow->is_fragment)
        flow_write_value(flow, 'D', 2);
    else
        flow_write_value(flow, flow->has_subgroups && flow_one_in(flow, 2) ? 'G' : 'T', 2);
}

static void write_declaration(Flow *flow, int depth)
{
    (void)depth;
    char name[16], type = flow_random_type(flow);
    snprintf(name, sizeof name, "v%d", flow->name_count++);

    text_format(&flow->text, "%s %s = ", flow_type_name(type), name);
    flow_write_value(flow, type, random_depth(flow));
    text_add(&flow->text, ";");
    flow_add_variable(flow, name, type, WRITABLE);
}

static void write_call(Flow *flow, int depth)
{
    const Function *callee = flow->function_count ? &flow->functions[flow_below(flow, flow->function_count)] : NULL;
    if (!callee || !flow_may_call(flow, callee) || (callee->is_collective && !flow->context.is_uniform)) {
        write_simple(flow, depth);
        return;
    }

    bool is_noted = callee->result && !flow_one_in(flow, 4);
    text_add(&flow->text, is_noted ? "note(" : "");
    flow_write_call(flow, callee, EXPRESSION_DEPTH);
    text_add(&flow->text, is_noted ? ");" : ";");
}

static void write_exit(Flow *flow, int depth)
{
    (void)depth;
    write_control(flow, "if ($B) { ");
    write_jump(flow);
    text_add(&flow->text, " }");
}

static void write_if(Flow *flow, int depth)
{
    static const char *const hints[] = {"", "", "", "", "[[flatten]] ", "[[dont_flatten]] "};
    Context outer = open_construct(flow);
    text_add(&flow->text, hints[flow_below(flow, COUNT_OF(hints))]);
    write_control(flow, "if ($B) {");
    write_block(flow, depth, 4);

    if (flow_one_in(flow, 2)) {
        text_add(&flow->text, "} else {");
        write_block(flow, depth, 4);
    }
    text_add(&flow->text, "}");
    flow->context = outer;
}

static void write_loop_part(Flow *flow, const char *form, const char *counter)
{
    static const char *const limits[] = {"0u", "1u", "2u", "3u", "3u", "($U & 3u)", "($U & 3u)"};
    Text text = {.arena = flow->text.arena};
    for (const char *at = form; *at; at++) {
        if (*at == '#')
            text_add(&text, counter);
        else if (*at == '`')
            text_add(&text, limits[flow_below(flow, COUNT_OF(limits))]);
        else
            text_add_character(&text, *at);
    }
    write_control(flow, text_string(&text));
}

static void write_loop(Flow *flow, int depth)
{
    static const char *const hints[] = {"", "", "[[unroll]] ", "[[unroll]] ", "[[unroll]] ", "[[dont_unroll]] "};
    const LoopForm *form = &loop_forms[flow_below(flow, COUNT_OF(loop_forms))];
    char counter[16];
    snprintf(counter, sizeof counter, "i%d", flow->name_count++);

    Context outer = open_construct(flow), *inner = &flow->context;
    Access access = inner->is_uniform ? UNIFORM : READ_ONLY;
    inner->may_break = inner->may_continue = true;
    inner->loop_depth++;
    flow_function(flow)->loop_depth = MAX(flow_function(flow)->loop_depth, inner->loop_depth);

    bool outlives_loop = !strstr(form->head, "uint #");
    if (outlives_loop)
        text_format(&flow->text, "uint %s = 0u; ", counter);
    text_add(&flow->text, hints[flow_below(flow, COUNT_OF(hints))]);
    write_loop_part(flow, form->head, counter);

    flow_add_variable(flow, counter, UINT, access);
    write_block(flow, depth, 12);
    write_loop_part(flow, form->foot ? form->foot : "}", counter);

    flow->context = outer;
    if (outlives_loop)
        flow_add_variable(flow, counter, UINT, access);
}

static void write_switch(Flow *flow, int depth)
{
    Context outer = open_construct(flow);
    flow->context.may_break = true;
    write_control(flow, "switch ($U % 6u) {");
    flow_start_line(flow);

    int count = 1 + flow_below(flow, 4), first = flow_below(flow, CASE_VALUES), fallback = flow_below(flow, count + 1);
    for (int i = 0; i < count; i++) {
        if (i == fallback)
            text_add(&flow->text, "default: ");
        else
            text_format(&flow->text, "case %du: ", (first + i) % CASE_VALUES);
        if (i + 1 < count && flow_one_in(flow, 5))
            continue;

        text_add(&flow->text, "{");
        write_block(flow, depth - flow_below(flow, 2), 6);
        text_add(&flow->text, flow_one_in(flow, 2) ? "} " : "} break; ");
    }
    text_add(&flow->text, "}");
    flow->context = outer;
}

/* Those that hold statements come last. */
static void (*const writers[])(Flow *flow, int depth) = {
    write_simple, write_simple, write_simple, write_declaration, write_collective, write_call,  write_exit,
    write_if,     write_if,     write_loop,   write_loop,        write_loop,       write_switch};
enum { SIMPLE_WRITERS = 7 };

void flow_write_statements(Flow *flow, int count, int depth)
{
    int first_variable = flow->context.variable_count;
    flow_function(flow)->size += count;
    for (int i = 0; i < count; i++) {
        flow_start_line(flow);
        writers[flow_below(flow, depth > 0 ? (int)COUNT_OF(writers) : SIMPLE_WRITERS)](flow, depth);
    }

    /* Some variables go unnoted, so that there is dead code too. */
    for (int i = first_variable; i < flow->context.variable_count; i++)
        if (!flow_one_in(flow, 4))
            flow_write_note(flow, &flow->variables[i]);
}
