/* The mathematical functions that can be evaluated at compile time. They are those of GLSL and of GLSL.std.450.
 *
 * A call is one step: it is worked in double, and rounded once. The exception is a function whose formula jumps: mod,
 * faceforward, refract and the packing of normalized values. There the least error before the jump changes the result
 * wholly, so each step is rounded in the operands' type, as on a device. */
#ifndef DEMI_NUMBER_FUNCTION_H
#define DEMI_NUMBER_FUNCTION_H

#include "number/value.h"

/* A row of builtins/functions that says `const` names one of these, by its own name or with `fold`. */
typedef enum {
    FOLD_NONE,

    /* Of floats, component by component (real.c) */
    FOLD_RADIANS,
    FOLD_DEGREES,
    FOLD_SIN,
    FOLD_COS,
    FOLD_TAN,
    FOLD_ASIN,
    FOLD_ACOS,
    FOLD_ATAN,
    FOLD_ATAN2,
    FOLD_SINH,
    FOLD_COSH,
    FOLD_TANH,
    FOLD_ASINH,
    FOLD_ACOSH,
    FOLD_ATANH,
    FOLD_POW,
    FOLD_EXP,
    FOLD_LOG,
    FOLD_EXP2,
    FOLD_LOG2,
    FOLD_SQRT,
    FOLD_INVERSESQRT,
    FOLD_FLOOR,
    FOLD_CEIL,
    FOLD_FRACT,
    FOLD_TRUNC,
    FOLD_ROUND,
    FOLD_ROUNDEVEN,
    FOLD_MOD,
    FOLD_MIX,
    FOLD_STEP,
    FOLD_SMOOTHSTEP,
    FOLD_FMA,
    FOLD_MATRIXCOMPMULT,
    FOLD_LDEXP,
    FOLD_ISNAN,
    FOLD_ISINF,

    /* Of integers, component by component (integer.c) */
    FOLD_BITCOUNT,
    FOLD_FINDLSB,
    FOLD_FINDMSB,
    FOLD_BITFIELDREVERSE,
    FOLD_BITFIELDEXTRACT,
    FOLD_BITFIELDINSERT,

    /* Of any scalars, component by component (function.c) */
    FOLD_ABS,
    FOLD_SIGN,
    FOLD_MIN,
    FOLD_MAX,
    FOLD_CLAMP,
    FOLD_MIN3,
    FOLD_MAX3,
    FOLD_MID3,
    FOLD_SELECT,
    FOLD_NOT,
    FOLD_LESSTHAN,
    FOLD_LESSTHANEQUAL,
    FOLD_GREATERTHAN,
    FOLD_GREATERTHANEQUAL,
    FOLD_EQUAL,
    FOLD_NOTEQUAL,

    /* Of a whole vector of bools (function.c) */
    FOLD_ANY,
    FOLD_ALL,

    /* Of whole vectors and matrices (geometry.c) */
    FOLD_LENGTH,
    FOLD_DISTANCE,
    FOLD_DOT,
    FOLD_CROSS,
    FOLD_NORMALIZE,
    FOLD_FACEFORWARD,
    FOLD_REFLECT,
    FOLD_REFRACT,
    FOLD_OUTERPRODUCT,
    FOLD_TRANSPOSE,
    FOLD_DETERMINANT,
    FOLD_INVERSE,

    /* On a value's bits (packing.c) */
    FOLD_BITCAST,
    FOLD_PACK_UNORM,
    FOLD_PACK_SNORM,
    FOLD_PACK_HALF,
    FOLD_UNPACK_UNORM,
    FOLD_UNPACK_SNORM,
    FOLD_UNPACK_HALF,

    FOLD_COUNT
} FoldId;

/* The type of a scalar, vector or matrix. A vector has one column. */
typedef struct {
    NumberType type;
    uint8_t rows, columns;
} NumberShape;

/* A constant scalar, vector or matrix. Its values go column by column. */
typedef struct {
    NumberShape shape;
    const Value *values;
} Numbers;

enum { MOST_FOLD_ARGUMENTS = 4, MOST_FOLD_COMPONENTS = 16 };

typedef struct {
    FoldId function;
    NumberShape result;
    unsigned count;
    Numbers arguments[MOST_FOLD_ARGUMENTS];
} FoldCall;

static inline unsigned shape_components(NumberShape shape)
{
    return (unsigned)shape.rows * shape.columns;
}

/* A scalar stands for every component. */
static inline Value numbers_component(const Numbers *numbers, unsigned index)
{
    return numbers->values[shape_components(numbers->shape) == 1 ? 0 : index];
}

/* Fills in each component of the result. */
void function_evaluate(const FoldCall *call, Value *result);

/* The product of linear algebra, rounded once. A vector on the left is a row. */
void numbers_multiply(const Numbers *left, const Numbers *right, Value *result);

#endif
