/* What the files of the generator of values share. Text is written once, from left to right, under two rules.
 *
 * A float always holds a whole number, and an expression is asked for with the number of bits that its value may
 * take. So no step rounds, however a driver orders or fuses the arithmetic. Integers wrap, and need no such care.
 *
 * Between two sequence points, a variable that is written is not otherwise used. */
#ifndef RANDOM_GENERATOR_H
#define RANDOM_GENERATOR_H

#include "../random.h"

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

enum { BOOLEAN = 1, SIGNED = 2, UNSIGNED = 4, FLOATING = 8 };
enum { INTEGER = SIGNED | UNSIGNED, NUMBER = INTEGER | FLOATING, ANY_KIND = BOOLEAN | NUMBER };

enum { BOOL, INT8, UINT8, INT16, UINT16, INT, UINT, INT64, UINT64, HALF, FLOAT, DOUBLE, SCALAR_COUNT };

typedef struct {
    const char *name, *prefix, *suffix; /* a null suffix means that it has no literals */
    int kind, width;
    int bits; /* that a value may take: of a float, or of a float that is to become this integer */
} Scalar;

extern const Scalar scalar_rows[SCALAR_COUNT];

/* A variable's floats are from -16 to 16. */
enum { VARIABLE_BITS = 4, MOST_PARTS = 4 };

enum { SCALAR = 1, VECTOR = 2, MATRIX = 4, ARRAY = 8, STRUCT = 16 };
enum { FLAT = SCALAR | VECTOR, BASIC = FLAT | MATRIX, ANY_FORM = BASIC | ARRAY | STRUCT };

/* Equal shapes are equal pointers. The parts are components, columns, elements or members. */
typedef struct Shape {
    int form;
    const Scalar *scalar; /* null for an array or a struct */
    int columns, rows;    /* a vector is one column */
    int part_count, size; /* the size counts scalars */
    const struct Shape *parts[MOST_PARTS];
    char name[48];
} Shape;

typedef enum { CONSTANT, READ_ONLY, WRITABLE } Access;

typedef struct {
    char name[24];
    const Shape *shape;
    Access access;
} Variable;

/* A bit for each variable. */
typedef struct {
    uint64_t read, written;
} Effects;

typedef enum { IN, CONST_IN, OUT, INOUT } Direction;

typedef struct {
    const Shape *result; /* null for void */
    int parameter_count;
    const Shape *parameters[MOST_PARTS];
    Direction directions[MOST_PARTS];
    Effects effects; /* on globals */
    int cost;
} Function;

enum { PALETTE_SIZE = 5, MOST_AGGREGATES = 4, MOST_VARIABLES = 64, MOST_FUNCTIONS = 3 };

typedef struct {
    RandomShader *shader;
    size_t length;
    uint64_t state;

    const Scalar *palette[PALETTE_SIZE]; /* most values have one of these types, so that variables fit often */
    Shape basics[SCALAR_COUNT][MOST_PARTS][MOST_PARTS];
    Shape aggregates[MOST_AGGREGATES];
    int aggregate_count;

    Variable variables[MOST_VARIABLES];
    int variable_count, name_count, note_count;
    Function functions[MOST_FUNCTIONS];
    int function_count;

    bool is_constant;                 /* the expression must be a constant one under FOLDED */
    Effects unsequenced, of_function; /* what the rest of the expression does; what the function does */
    int cost;                         /* the function's expressions, with those of its calls */
    const Shape *result;
    int indent;
    bool may_break, may_continue;
} Generator;

/* GLSL's, in part. */
enum {
    SEQUENCE,
    ASSIGNMENT,
    CHOICE,
    OR,
    XOR,
    AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUALITY,
    RELATION,
    SHIFT,
    SUM,
    PRODUCT,
    PREFIX,
    POSTFIX
};

/* shader.c */
__attribute__((format(printf, 2, 3))) void emit_text(Generator *g, const char *format, ...);
uint64_t random_bits(Generator *g);
int random_below(Generator *g, int count);
bool one_in(Generator *g, int count);

/* shape.c */
void declare_shapes(Generator *g);
const Shape *basic_shape(Generator *g, const Scalar *scalar, int columns, int rows);
const Scalar *random_scalar(Generator *g, int kinds);
const Shape *random_shape(Generator *g);
bool converts_implicitly(const Scalar *from, const Scalar *to);

/* The shape itself, or one that becomes it with no constructor. */
const Shape *random_source(Generator *g, const Shape *shape);
void emit_literal(Generator *g, const Scalar *scalar, int64_t value);

/* place.c */
void add_variable(Generator *g, const char *name, const Shape *shape, Access access);
bool shape_holds(const Shape *whole, const Shape *part, bool is_written);
void emit_path(Generator *g, const Shape *whole, const Shape *part, bool is_written, int depth);
void add_effects(Generator *g, Effects effects);
bool may_have_effects(const Generator *g, Effects effects);

/* A variable that holds this shape and may be used here, or -1. A place is read; writing is for the caller to add. */
int random_variable(Generator *g, const Shape *shape, bool is_written);
void emit_place(Generator *g, int variable, const Shape *shape, bool is_written, int depth);

/* expression.c */
typedef struct {
    const Shape *shape;
    int bits, depth;
    int precedence; /* the least that needs no parentheses */
} Wanted;

/* Returns whether it may be an l-value. */
bool emit_expression(Generator *g, Wanted wanted);

/* Of this shape or of one that converts to it. */
bool emit_converted(Generator *g, Wanted wanted);

/* An expression that becomes `target`, and so must be small if it is an integer and that is a float. */
bool emit_operand(Generator *g, Wanted wanted, const Scalar *target);
int bits_of(const Shape *shape);

/* call.c */

/* Writes nothing, and returns false, if the function may not be called here. */
bool try_call(Generator *g, const Function *function, int depth);
void emit_constructor(Generator *g, Wanted wanted);
void emit_initializer(Generator *g, Wanted wanted);

/* statement.c */
void start_line(Generator *g);
void emit_note(Generator *g, const char *name, const Shape *shape);

/* Moves each float away from zero, whose sign a driver need not keep. */
void emit_zero_removal(Generator *g, const char *name, const Shape *shape);
void emit_assignment(Generator *g, const char *name, const Shape *shape);
void emit_statements(Generator *g, int count, int depth);
void emit_return(Generator *g);

#endif
