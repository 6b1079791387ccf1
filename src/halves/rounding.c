/* Emits the functions that round floats to the values of halves. They work on each float's bits, in which a greater
 * magnitude is a greater uint. */
#include "halves/rounding.h"

/* Floats, as their bits. */
static const uint32_t SIGN_BIT = 0x80000000;
static const uint32_t FLOAT_INFINITY = 0x7F800000;
static const uint32_t GREATEST_HALF = 0x477FE000;
static const uint32_t LEAST_NORMAL_HALF = 0x38800000;

/* The low bits of a float's fraction, which a half does not have. */
enum { DROPPED_BITS = 13, DROPPED_MASK = (1 << DROPPED_BITS) - 1 };

/* The types that one rounding works in, which all have `size` components. */
typedef struct {
    Builder *b;
    const HalfOptions *options;
    unsigned size;
    Id floats, uints, bools;
} Rounding;

static Id float_constant(const Rounding *r, double real)
{
    return emit_floats(r->b, r->size, real);
}

static Id uint_constant(const Rounding *r, uint32_t bits)
{
    return emit_uints(r->b, r->size, bits);
}

/* A binary operation on uints, whose right operand is a constant. */
static Id with_constant(const Rounding *r, uint32_t opcode, Id bits, uint32_t number)
{
    return SPIRV_OP(r->b, opcode, r->uints, bits, uint_constant(r, number));
}

/* For each component, `below` if `bits` is less than `bound`, and `otherwise` if not. */
static Id select_below(const Rounding *r, Id bits, uint32_t bound, Id below, Id otherwise)
{
    Id is_below = SPIRV_OP(r->b, SpvOpULessThan, r->bools, bits, uint_constant(r, bound));
    return SPIRV_OP(r->b, SpvOpSelect, r->uints, is_below, below, otherwise);
}

/* Adds what makes truncation round to nearest, with ties to even: just under half of the last place that is kept, and
 * one more if that place is odd. A carry out of the fraction raises the exponent, as rounding up should. */
static Id bias_to_nearest(const Rounding *r, Id magnitude)
{
    Id kept = with_constant(r, SpvOpShiftRightLogical, magnitude, DROPPED_BITS);
    Id is_odd = with_constant(r, SpvOpBitwiseAnd, kept, 1);
    Id biased = with_constant(r, SpvOpIAdd, magnitude, DROPPED_MASK / 2);
    return SPIRV_OP(r->b, SpvOpIAdd, r->uints, biased, is_odd);
}

static Id round_normal(const Rounding *r, Id magnitude)
{
    Id biased = r->options->rounds_to_zero ? magnitude : bias_to_nearest(r, magnitude);
    Id rounded = with_constant(r, SpvOpBitwiseAnd, biased, ~(uint32_t)DROPPED_MASK);

    Id overflow = uint_constant(r, r->options->rounds_to_zero ? GREATEST_HALF : FLOAT_INFINITY);
    return select_below(r, rounded, GREATEST_HALF + 1, rounded, overflow);
}

/* A subnormal half is a whole multiple of 2^-24. */
static Id round_subnormal(const Rounding *r, Id magnitude)
{
    Builder *b = r->b;
    uint32_t to_whole = r->options->rounds_to_zero ? SpvGlslTrunc : SpvGlslRoundEven;

    Id value = SPIRV_OP(b, SpvOpBitcast, r->floats, magnitude);
    Id units = SPIRV_OP(b, SpvOpFMul, r->floats, value, float_constant(r, 0x1p24));
    Id whole = SPIRV_OP(b, SpvOpExtInst, r->floats, emit_glsl_set(b), to_whole, units);
    Id rounded = SPIRV_OP(b, SpvOpFMul, r->floats, whole, float_constant(r, 0x1p-24));
    Id bits = SPIRV_OP(b, SpvOpBitcast, r->uints, rounded);

    if (!r->options->flushes_subnormals)
        return bits;
    return select_below(r, bits, LEAST_NORMAL_HALF, uint_constant(r, 0), bits);
}

static Id round_vector(const Rounding *r, Id value)
{
    Builder *b = r->b;
    Id bits = SPIRV_OP(b, SpvOpBitcast, r->uints, value);
    Id magnitude = with_constant(r, SpvOpBitwiseAnd, bits, ~SIGN_BIT);

    /* Infinities and NaNs stay as they are. */
    Id subnormal = round_subnormal(r, magnitude);
    Id normal = round_normal(r, magnitude);
    Id finite = select_below(r, magnitude, LEAST_NORMAL_HALF, subnormal, normal);
    Id rounded = select_below(r, magnitude, FLOAT_INFINITY, finite, magnitude);

    Id sign = with_constant(r, SpvOpBitwiseAnd, bits, SIGN_BIT);
    Id signed_bits = SPIRV_OP(b, SpvOpBitwiseOr, r->uints, rounded, sign);
    return SPIRV_OP(b, SpvOpBitcast, r->floats, signed_bits);
}

Id rounding_emit(Builder *b, RoundingHelpers *helpers, Id value, Shape shape)
{
    if (shape.columns == 1)
        return emit_call(b, &helpers->by_size[shape.rows - 1], emit_type(b, shape), &value, 1);

    uint32_t words[2 + 4] = {SpvOpCompositeConstruct, emit_type(b, shape)};
    for (unsigned i = 0; i < shape.columns; i++) {
        Id column = SPIRV_OP(b, SpvOpCompositeExtract, emit_type(b, shape_of_column(shape)), value, i);
        words[2 + i] = rounding_emit(b, helpers, column, shape_of_column(shape));
    }
    return spirv_op(b, words, 2U + shape.columns);
}

void rounding_define(Builder *b, const RoundingHelpers *helpers, const HalfOptions *options)
{
    for (unsigned size = 1; size <= COUNT_OF(helpers->by_size); size++) {
        if (!helpers->by_size[size - 1].id)
            continue;

        Rounding r = {.b = b, .options = options, .size = size};
        r.floats = emit_float_type(b, size);
        r.uints = emit_uint_type(b, size);
        r.bools = emit_bool_type(b, size);

        Id value = r.floats;
        emit_function(b, &helpers->by_size[size - 1], r.floats, &value, 1);
        spirv_name(b, helpers->by_size[size - 1].id, "round_to_half");
        SPIRV_DO(b, SpvOpReturnValue, round_vector(&r, value));
        SPIRV_DO(b, SpvOpFunctionEnd);
    }
}
