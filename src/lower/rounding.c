/* Lowering only says where to round. src/halves does it. */
#include "lower/rounding.h"

#include "lower/constant.h"
#include "lower/convert.h"
#include "lower/type.h"

bool lower_controls_rounding(const Lowerer *l)
{
    const LowerOptions *options = l->options;
    bool has_modes = options->half_rounding != HALF_ROUNDING_ANY || options->half_denormals != HALF_DENORMALS_ANY;
    return options->emulates_halves || (options->widens_halves && has_modes);
}

Id lower_round_exactly(Lowerer *l, Operand floats)
{
    assert(!l->b->specializes);
    return spirv_narrow(l->b, lower_type(l, floats.type), floats.id, NARROWING_ROUNDS);
}

Id lower_half_result(Lowerer *l, const Expr *operation, Id id)
{
    const LowerOptions *options = l->options;
    if (!options->widens_halves || !(options->emulates_halves || options->checks_halves))
        return id;
    if (!type_is_basic(operation->type) || operation->type->scalar != SCALAR_HALF || l->b->specializes)
        return id;

    l->b->at = operation->at;
    unsigned rounds = options->emulates_halves ? NARROWING_ROUNDS : 0;
    return spirv_narrow(l->b, lower_type(l, operation->type), id,
                        rounds | NARROWING_IS_CHECKED | NARROWING_OF_OPERATION);
}

void lower_check_conversion(Lowerer *l, Operand wide)
{
    if (!l->options->widens_halves || !l->options->checks_halves || l->b->specializes)
        return;

    const Type *floats = type_with_scalar(l->types, wide.type, SCALAR_FLOAT);
    spirv_narrow(l->b, lower_type(l, floats), lower_convert(l, wide, floats), NARROWING_IS_CHECKED);
}

/* An inexact result is truncated and then made odd. It is then never a tie between two halves, nor a half itself, so
 * the second rounding goes the way that the double's own would. */
Id lower_round_to_odd(Lowerer *l, Id doubles, unsigned size)
{
    Builder *b = l->b;
    const Type *words = type_vector(l->types, SCALAR_UINT, size);
    Id float_type = lower_vector_type(l, SCALAR_FLOAT, size), uints = lower_type(l, words);
    Id bools = lower_vector_type(l, SCALAR_BOOL, size);
    Id one = lower_repeated(l, words, (Value){.bits = 1});
    Id wide = lower_vector_type(l, SCALAR_DOUBLE, size);
    Id floats = SPIRV_OP(b, SpvOpFConvert, float_type, doubles);
    Id bits = SPIRV_OP(b, SpvOpBitcast, uints, floats);

    /* The sign is cleared in the bits, since a driver may drop a narrowing that is widened again at once. */
    Id magnitude_bits = SPIRV_OP(b, SpvOpBitwiseAnd, uints, bits, lower_repeated(l, words, (Value){.bits = INT32_MAX}));
    Id magnitude = SPIRV_OP(b, SpvOpBitcast, float_type, magnitude_bits);
    Id rounded_magnitude = SPIRV_OP(b, SpvOpFConvert, wide, magnitude);
    Id exact_magnitude = SPIRV_OP(b, SpvOpExtInst, wide, lower_glsl_set(l), SpvGlslFAbs, doubles);

    Id went_up = SPIRV_OP(b, SpvOpFOrdGreaterThan, bools, rounded_magnitude, exact_magnitude);
    Id one_less = SPIRV_OP(b, SpvOpISub, uints, bits, one);
    Id truncated = SPIRV_OP(b, SpvOpSelect, uints, went_up, one_less, bits);

    Id is_inexact = SPIRV_OP(b, SpvOpFOrdNotEqual, bools, rounded_magnitude, exact_magnitude);
    Id odd = SPIRV_OP(b, SpvOpBitwiseOr, uints, truncated, one);
    Id result = SPIRV_OP(b, SpvOpSelect, uints, is_inexact, odd, bits);
    return SPIRV_OP(b, SpvOpBitcast, float_type, result);
}
