/* What the files of the generator of control flow share.
 *
 * It has few types and few variables, so that the same values and places come up again and again. That is what gives
 * an optimiser something to reuse, forward and remove.
 *
 * There are no races. An invocation writes only its own part of the buffer and of shared memory, and reads another's
 * only between two barriers. Barriers and subgroup operations stand only where control flow is *uniform*: where all
 * the invocations are sure to arrive together.
 *
 * A fragment shader has derivatives there instead. It never reads its buffer, since a helper invocation's stores are
 * lost. */
#ifndef RANDOM_FLOW_H
#define RANDOM_FLOW_H

#include "../random.h"

#include "base/text.h"

#include <stdbool.h>

/* The types of variables, as the letters that grammar.c has for them. */
enum { UINT = 'U', UVEC4 = 'V', ARRAY = 'A', RECORD = 'R', MAT2 = 'M' };

typedef enum {
    WRITABLE,
    READ_ONLY,
    UNIFORM /* read-only, and the same in every invocation */
} Access;

typedef struct {
    char name[32];
    char type;
    Access access;
} Variable;

enum { MOST_VARIABLES = 128, MOST_FUNCTIONS = 5, MOST_PARAMETERS = 3, REPEATED_SEEDS = 6 };

typedef enum { IN, OUT, INOUT, DIRECTION_COUNT } Direction;

typedef struct {
    char type;
    Direction direction;
} Parameter;

typedef struct {
    char result; /* a type; 0 for void */
    Parameter parameters[MOST_PARAMETERS];
    int parameter_count;
    bool is_collective; /* it may be called only in uniform control flow */
    int size;           /* in statements, with those of its calls */
    int loop_depth;     /* the deepest, also through its calls */
} Function;

/* What holds at a point of a function. Each construct restores it at its end. */
typedef struct {
    int variable_count;
    int indent, loop_depth;
    bool is_uniform;
    bool may_break, may_continue, may_return;
} Context;

typedef struct {
    Text text;
    uint64_t state;
    uint64_t style;                          /* chooses the rules of the grammar that this shader does without */
    uint64_t repeated_seeds[REPEATED_SEEDS]; /* expressions that are drawn from one of these come out alike */
    bool has_subgroups, is_fragment;
    bool has_derivatives; /* then `discard` takes only whole quads, and single fragments are demoted */

    Variable variables[MOST_VARIABLES];
    int global_count; /* they come first */
    int name_count;
    Function functions[MOST_FUNCTIONS + 1]; /* the one after the last is being written, and may be main */
    int function_count;
    bool is_in_main;

    Context context;
    bool wants_uniform; /* the expression in hand must be the same in every invocation */
} Flow;

static inline Function *flow_function(Flow *flow)
{
    return &flow->functions[flow->function_count];
}

/* grammar.c */

typedef struct {
    char symbol;
    const char *text;
} Rule;

extern const Rule flow_rules[];
extern const int flow_rule_count;

/* expand.c */

int flow_below(Flow *flow, int count);
bool flow_one_in(Flow *flow, int count);
char flow_random_type(Flow *flow);
const char *flow_type_name(char type);
void flow_add_variable(Flow *flow, const char *name, char type, Access access);

/* Writes a text, in which it expands the marks that grammar.c describes. */
void flow_expand(Flow *flow, const char *text, int depth);
void flow_write_value(Flow *flow, char symbol, int depth);

/* Whether the function may be called here, without the shader growing too large or running too long. */
bool flow_may_call(Flow *flow, const Function *callee);
void flow_write_call(Flow *flow, const Function *callee, int depth);

/* statement.c */

void flow_start_line(Flow *flow);
void flow_write_note(Flow *flow, const Variable *variable);
void flow_write_return(Flow *flow);

/* The variables that they declare stay in scope. */
void flow_write_statements(Flow *flow, int count, int depth);

#endif
