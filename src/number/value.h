/* Scalar values and their operators, for both the checker's folder and the optimiser.
 *
 * A value always belongs to its type: each step is worked in double or in 64 bits, and is then rounded or wrapped. For
 * + - * / that gives the correctly rounded half or float, since a double has more than twice their digits. */
#ifndef DEMI_NUMBER_VALUE_H
#define DEMI_NUMBER_VALUE_H

#include "number/floats.h"

typedef enum { KIND_NONE, KIND_BOOL, KIND_INT, KIND_UINT, KIND_FLOAT } ScalarKind;

typedef struct {
    uint8_t kind; /* a ScalarKind */
    uint8_t width;
    FloatFormat format; /* of a float */
} NumberType;

/* A float is already rounded to its format. An integer is extended from its width by its sign. A bool is 0 or 1. */
typedef union {
    double real;
    int64_t integer;
    uint64_t bits;
} Value;

/* clang-format off */
#define OPERATORS(X) \
    X(NONE, "") \
    X(ADD, "+") X(SUBTRACT, "-") X(MULTIPLY, "*") X(DIVIDE, "/") X(REMAINDER, "%") \
    X(SHIFT_LEFT, "<<") X(SHIFT_RIGHT, ">>") X(BIT_AND, "&") X(BIT_OR, "|") X(BIT_XOR, "^") \
    X(LESS, "<") X(GREATER, ">") X(LESS_EQUAL, "<=") X(GREATER_EQUAL, ">=") X(EQUAL, "==") X(NOT_EQUAL, "!=") \
    X(AND, "&&") X(OR, "||") X(XOR, "^^") X(COMMA, ",") \
    X(PLUS, "+") X(NEGATE, "-") X(NOT, "!") X(COMPLEMENT, "~")
/* clang-format on */

typedef enum {
#define X(id, spelling) OP_##id,
    OPERATORS(X)
#undef X
        OP_COUNT
} Operator;

static inline bool operator_compares(Operator op)
{
    return op >= OP_LESS && op <= OP_NOT_EQUAL;
}

/* The bits that a module stores for a value, and the value that such bits stand for. */
uint64_t value_encode(NumberType type, Value value);
Value value_decode(NumberType type, uint64_t bits);

/* Rounds a double, or wraps 64 bits, to a value of the type. */
Value value_fit(NumberType type, Value value);

/* A float that an integer type cannot hold saturates, as on most devices. A negative one wraps to an unsigned type. */
Value value_convert(NumberType from, NumberType to, Value value);

Value value_unary(Operator op, NumberType type, Value value);

/* For the operators whose result has the left operand's type. The results that GLSL leaves undefined are these: an
 * integer divided by zero is the type's extreme value, the remainder is then the dividend, and a shift count wraps. */
Value value_binary(Operator op, NumberType type, Value left, Value right);

/* As in C, only != is true of a NaN. */
bool value_compare(Operator op, NumberType type, Value left, Value right);

#endif
