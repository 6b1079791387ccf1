/* Folding calls of built-in functions. A call is one step: worked in double, and rounded once. */
#include "check/expressions.h"

#include <math.h>

#define PI 3.14159265358979323846

static double real(const Expr *call, unsigned argument, unsigned component)
{
    return argument < call->count ? expr_component(call->operands[argument], component).real : 0;
}

static double clamp(double x, double low, double high)
{
    return fmin(fmax(x, low), high);
}

static double round_even(double x)
{
    return copysign(x - remainder(x, 1), x);
}

static double smoothstep(double edge0, double edge1, double x)
{
    double t = clamp((x - edge0) / (edge1 - edge0), 0, 1);
    return t * t * (3 - 2 * t);
}

/* Functions of floats that go component by component, over the arguments x, y and z. */
/* clang-format off */
#define REAL_FUNCTIONS(X) \
    X(RADIANS, x * (PI / 180)) X(DEGREES, x * (180 / PI)) X(SIN, sin(x)) X(COS, cos(x)) X(TAN, tan(x)) \
    X(ASIN, asin(x)) X(ACOS, acos(x)) X(ATAN, atan(x)) X(ATAN2, atan2(x, y)) X(SINH, sinh(x)) X(COSH, cosh(x)) \
    X(TANH, tanh(x)) X(ASINH, asinh(x)) X(ACOSH, acosh(x)) X(ATANH, atanh(x)) X(POW, pow(x, y)) X(EXP, exp(x)) \
    X(LOG, log(x)) X(EXP2, exp2(x)) X(LOG2, log2(x)) X(SQRT, sqrt(x)) X(INVERSESQRT, 1 / sqrt(x)) X(ABS, fabs(x)) \
    X(SIGN, (x > 0) - (x < 0)) X(FLOOR, floor(x)) X(CEIL, ceil(x)) X(FRACT, x - floor(x)) X(TRUNC, trunc(x)) \
    X(ROUND, round(x)) X(ROUNDEVEN, isfinite(x) ? round_even(x) : x) X(MOD, x - y * floor(x / y)) \
    X(MIX, x * (1 - z) + y * z) X(STEP, y < x ? 0 : 1) X(SMOOTHSTEP, smoothstep(x, y, z)) X(FMA, fma(x, y, z)) \
    X(MATRIXCOMPMULT, x * y)
/* clang-format on */

static bool real_function(FoldId fold, double x, double y, double z, double *result)
{
    switch (fold) {
#define X(id, value)                                                                                                   \
    case FOLD_##id:                                                                                                    \
        *result = (value);                                                                                             \
        return true;
        REAL_FUNCTIONS(X)
#undef X
    default:
        return false;
    }
}

static uint64_t field_mask(Value offset, Value bits)
{
    return ((1ULL << (bits.bits & 63)) - 1) << (offset.bits & 63);
}

static uint64_t extract_field(bool is_signed, Value value, Value offset, Value bits)
{
    uint64_t field = (value.bits & field_mask(offset, bits)) >> (offset.bits & 63),
             sign = 1ULL << (bits.bits & 63) >> 1;
    return is_signed ? (field ^ sign) - sign : field;
}

static uint64_t reverse_bits(uint64_t bits, unsigned width)
{
    uint64_t reversed = 0;
    for (unsigned i = 0; i < width; i++)
        reversed = reversed << 1 | (bits >> i & 1);
    return reversed;
}

static Value extreme(Operator op, ScalarId scalar, Value a, Value b)
{
    return value_compare(op, scalar, b, a) ? b : a;
}

/* Functions that go component by component over other scalars, or over any; `v` holds the arguments. */
#define GENERAL_FUNCTIONS(X)                                                                                           \
    X(MIN, extreme(OP_LESS, scalar, v[0], v[1]).bits)                                                                  \
    X(MAX, extreme(OP_GREATER, scalar, v[0], v[1]).bits)                                                               \
    X(CLAMP, extreme(OP_LESS, scalar, extreme(OP_GREATER, scalar, v[0], v[1]), v[2]).bits)                             \
    X(SELECT, v[v[2].bits].bits)                                                                                       \
    X(LESSTHAN, value_compare(OP_LESS, scalar, v[0], v[1]))                                                            \
    X(LESSTHANEQUAL, value_compare(OP_LESS_EQUAL, scalar, v[0], v[1]))                                                 \
    X(GREATERTHAN, value_compare(OP_GREATER, scalar, v[0], v[1]))                                                      \
    X(GREATERTHANEQUAL, value_compare(OP_GREATER_EQUAL, scalar, v[0], v[1]))                                           \
    X(EQUAL, value_compare(OP_EQUAL, scalar, v[0], v[1]))                                                              \
    X(NOTEQUAL, value_compare(OP_NOT_EQUAL, scalar, v[0], v[1]))                                                       \
    X(NOT, !v[0].bits)                                                                                                 \
    X(ISNAN, isnan(v[0].real) != 0)                                                                                    \
    X(ISINF, isinf(v[0].real) != 0)                                                                                    \
    X(LDEXP, ((Value){.real = ldexp(v[0].real, (int)v[1].integer)}).bits)                                              \
    X(ABS, is_negative ? -v[0].bits : v[0].bits)                                                                       \
    X(SIGN, is_negative ? UINT64_MAX : v[0].bits != 0)                                                                 \
    X(BITCOUNT, (uint64_t)__builtin_popcountll(value_encode(scalar, v[0])))                                            \
    X(FINDLSB, v[0].bits ? (uint64_t)__builtin_ctzll(v[0].bits) : UINT64_MAX)                                          \
    X(FINDMSB, magnitude ? (uint64_t)(63 - __builtin_clzll(magnitude)) : UINT64_MAX)                                   \
    X(BITFIELDREVERSE, reverse_bits(v[0].bits, scalars[scalar].width))                                                 \
    X(BITFIELDEXTRACT, extract_field(scalars[scalar].kind == KIND_INT, v[0], v[1], v[2]))                              \
    X(BITFIELDINSERT, (v[0].bits & ~field_mask(v[2], v[3])) | (v[1].bits << (v[2].bits & 63) & field_mask(v[2], v[3])))

static bool general_function(FoldId fold, ScalarId scalar, const Value v[4], Value *result)
{
    bool is_negative = scalars[scalar].kind == KIND_INT && v[0].integer < 0;
    uint64_t magnitude = is_negative ? ~v[0].bits : v[0].bits;
    switch (fold) {
#define X(id, value)                                                                                                   \
    case FOLD_##id:                                                                                                    \
        result->bits = (value);                                                                                        \
        return true;
        GENERAL_FUNCTIONS(X)
#undef X
    default:
        return false;
    }
}

static bool fold_components(const Expr *call, Value *result)
{
    const Type *first = call->operands[0]->type;
    FoldId fold = (FoldId)call->builtin->fold;
    for (unsigned i = 0; i < call->type->components; i++) {
        Value v[4] = {0};
        for (unsigned k = 0; k < MIN(call->count, 4); k++)
            v[k] = expr_component(call->operands[k], i);
        if (!(type_is_float(first) && real_function(fold, v[0].real, v[1].real, v[2].real, &result[i].real)) &&
            !general_function(fold, (ScalarId)first->scalar, v, &result[i]))
            return false;
    }
    return true;
}

static double dot(const Expr *call, unsigned a, unsigned b)
{
    double sum = -0.0;
    for (unsigned i = 0; i < call->operands[a]->type->components; i++)
        sum += real(call, a, i) * real(call, b, i);
    return sum;
}

static double distance(const Expr *call)
{
    double sum = 0;
    for (unsigned i = 0; i < call->operands[0]->type->components; i++)
        sum += pow(real(call, 0, i) - real(call, 1, i), 2);
    return sqrt(sum);
}

static double refract(const Expr *call, unsigned i)
{
    double eta = real(call, 2, 0), cosine = dot(call, 0, 1), k = 1 - eta * eta * (1 - cosine * cosine);
    return k < 0 ? 0 : eta * real(call, 0, i) - (eta * cosine + sqrt(k)) * real(call, 1, i);
}

/* The determinant of what is left without some rows and columns, given a bit each. */
static double minor(const Expr *matrix, unsigned without_rows, unsigned without_columns)
{
    unsigned size = matrix->type->rows, column = (unsigned)__builtin_ctz(~without_columns);
    double sum = column == size, sign = 1;
    for (unsigned row = 0; row < size && column < size; row++) {
        if (without_rows >> row & 1)
            continue;
        sum += sign * matrix->values[column * size + row].real *
               minor(matrix, without_rows | 1U << row, without_columns | 1U << column);
        sign = -sign;
    }
    return sum;
}

/* Functions in which a component of the result draws on several of an argument. */
static bool geometric_function(const Expr *call, unsigned i, double *result)
{
    const Expr *first = call->operands[0];
    unsigned row = i % call->type->rows, column = i / call->type->rows;
    switch (call->builtin->fold) {
#define X(id, value)                                                                                                   \
    case FOLD_##id:                                                                                                    \
        *result = (value);                                                                                             \
        return true;
    case FOLD_LENGTH:
        X(DISTANCE, distance(call))
        X(DOT, dot(call, 0, 1))
        X(CROSS, real(call, 0, (i + 1) % 3) * real(call, 1, (i + 2) % 3) -
                     real(call, 0, (i + 2) % 3) * real(call, 1, (i + 1) % 3))
        X(NORMALIZE, real(call, 0, i) / distance(call))
        X(FACEFORWARD, dot(call, 1, 2) < 0 ? real(call, 0, i) : -real(call, 0, i))
        X(REFLECT, real(call, 0, i) - 2 * dot(call, 0, 1) * real(call, 1, i))
        X(REFRACT, refract(call, i))
        X(OUTERPRODUCT, real(call, 0, row) * real(call, 1, column))
        X(TRANSPOSE, real(call, 0, row * first->type->rows + column))
        X(DETERMINANT, minor(first, 0, 0))
        X(INVERSE, ((row + column) % 2 ? -1 : 1) * minor(first, 1U << column, 1U << row) / minor(first, 0, 0))
#undef X
    default:
        return false;
    }
}

/* The first component is in the lowest bits. */
static void fold_bitcast(const Expr *call, Value *result)
{
    const Expr *from = call->operands[0];
    unsigned from_width = scalars[from->type->scalar].width, to_width = scalars[call->type->scalar].width;
    for (unsigned i = 0; i < call->type->components; i++) {
        uint64_t bits = 0;
        for (unsigned bit = 0; bit < to_width; bit += MIN(from_width, to_width)) {
            unsigned position = i * to_width + bit;
            bits |= value_encode((ScalarId)from->type->scalar, from->values[position / from_width]) >>
                    position % from_width << bit;
        }
        result[i] = value_decode((ScalarId)call->type->scalar, bits & UINT64_MAX >> (64 - to_width));
    }
}

static void fold_pack(const Expr *call, Value *result)
{
    unsigned count = call->operands[0]->type->components, width = 32 / count;
    bool is_signed = call->builtin->fold == FOLD_PACK_SNORM;
    for (unsigned i = 0; i < count; i++) {
        double scaled = round(clamp(real(call, 0, i), is_signed ? -1 : 0, 1) * ((1U << (width - is_signed)) - 1));
        uint64_t bits = call->builtin->fold == FOLD_PACK_HALF ? float_encode(FLOAT_HALF, real(call, 0, i))
                                                              : (uint64_t)(int64_t)scaled;
        result->bits |= (bits & ((1U << width) - 1)) << i * width;
    }
}

static void fold_unpack(const Expr *call, Value *result)
{
    unsigned count = call->type->components, width = 32 / count;
    bool is_signed = call->builtin->fold == FOLD_UNPACK_SNORM;
    for (unsigned i = 0; i < count; i++) {
        uint64_t bits = extract_field(is_signed, call->operands[0]->values[0], (Value){.bits = (uint64_t)i * width},
                                      (Value){.bits = width});
        result[i].real = call->builtin->fold == FOLD_UNPACK_HALF
                             ? float_decode(FLOAT_HALF, bits)
                             : fmax((double)(int64_t)bits / ((1U << (width - is_signed)) - 1), -1);
    }
}

static bool compute(const Expr *call, Value *result)
{
    FoldId fold = (FoldId)call->builtin->fold;
    if (fold == FOLD_BITCAST) {
        fold_bitcast(call, result);
    } else if (fold == FOLD_PACK_UNORM || fold == FOLD_PACK_SNORM || fold == FOLD_PACK_HALF) {
        fold_pack(call, result);
    } else if (fold == FOLD_UNPACK_UNORM || fold == FOLD_UNPACK_SNORM || fold == FOLD_UNPACK_HALF) {
        fold_unpack(call, result);
    } else if (fold == FOLD_ANY || fold == FOLD_ALL) {
        unsigned count = 0;
        for (unsigned i = 0; i < call->operands[0]->type->components; i++)
            count += (unsigned)call->operands[0]->values[i].bits;
        result->bits = fold == FOLD_ANY ? count > 0 : count == call->operands[0]->type->components;
    } else if (type_is_float(call->type) && geometric_function(call, 0, &result->real)) {
        for (unsigned i = 1; i < call->type->components; i++)
            geometric_function(call, i, &result[i].real);
    } else {
        return fold_components(call, result);
    }
    return true;
}

bool fold_builtin(const Expr *call, Value *result)
{
    if (!compute(call, result))
        return false;
    for (unsigned i = 0; i < call->type->components; i++)
        result[i] = value_fit((ScalarId)call->type->scalar, result[i]);
    return true;
}
