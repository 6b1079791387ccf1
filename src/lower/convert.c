/* Conversions. OpSpecConstantOp allows only some instructions, so a specialization constant may take a longer way. */
#include "lower/convert.h"

#include "lower/composite.h"
#include "lower/constant.h"
#include "lower/rounding.h"
#include "lower/type.h"
#include "lower/widen.h"

static ScalarId unsigned_of_width(unsigned width)
{
    switch (width) {
    case 8:
        return SCALAR_UINT8;
    case 16:
        return SCALAR_UINT16;
    case 32:
        return SCALAR_UINT;
    default:
        assert(width == 64);
        return SCALAR_UINT64;
    }
}

/* Whether it is a conversion between an integer and a float, in either direction. */
static bool crosses_kinds(const Scalar *from, const Scalar *to)
{
    return (from->kind == KIND_FLOAT) != (to->kind == KIND_FLOAT);
}

/* The instruction from an integer to a float, or from a float to an integer. */
static uint32_t crossing_opcode(const Scalar *from, const Scalar *to)
{
    if (to->kind == KIND_FLOAT)
        return from->kind == KIND_INT ? SpvOpConvertSToF : SpvOpConvertUToF;
    return to->kind == KIND_INT ? SpvOpConvertFToS : SpvOpConvertFToU;
}

/* Changes of width and sign */

static Id change_sign(Lowerer *l, Id value, ScalarId to, unsigned size)
{
    Id type = lower_vector_type(l, to, size);
    if (!l->b->specializes)
        return SPIRV_OP(l->b, SpvOpBitcast, type, value);

    /* OpBitcast cannot be specialized, but an addition's result may have either sign. */
    Id zero = lower_number(l, type_vector(l->types, to, size), 0);
    return SPIRV_OP(l->b, SpvOpIAdd, type, value, zero);
}

/* OpUConvert cannot be specialized before SPIR-V 1.4. This extends the sign instead, and then clears the new bits. */
static Id extend_and_mask(Lowerer *l, Id value, ScalarId from, ScalarId to, unsigned size)
{
    Id type = lower_vector_type(l, to, size);
    Id extended = SPIRV_OP(l->b, SpvOpSConvert, type, value);

    Value low_bits = {.bits = (1ULL << scalars[from].width) - 1};
    Id mask = lower_repeated(l, type_vector(l->types, to, size), low_bits);
    return SPIRV_OP(l->b, SpvOpBitwiseAnd, type, extended, mask);
}

static Id extend_with_zeros(Lowerer *l, Id value, ScalarId from, ScalarId to, unsigned size)
{
    if (l->b->specializes && !lower_has_spirv(l, 4))
        return extend_and_mask(l, value, from, to, size);

    /* OpUConvert's result must be unsigned. */
    ScalarId wide = unsigned_of_width(scalars[to].width);
    Id extended = SPIRV_OP(l->b, SpvOpUConvert, lower_vector_type(l, wide, size), value);
    return wide == to ? extended : change_sign(l, extended, to, size);
}

Id lower_resize(Lowerer *l, Id value, ScalarId from, ScalarId to, unsigned size)
{
    if (from == to)
        return value;

    const Scalar *source = &scalars[from];
    const Scalar *target = &scalars[to];
    assert(!crosses_kinds(source, target));

    if (source->kind == KIND_FLOAT)
        return SPIRV_OP(l->b, SpvOpFConvert, lower_vector_type(l, to, size), value);
    if (source->width == target->width)
        return change_sign(l, value, to, size);
    if (source->kind == KIND_UINT && target->width > source->width)
        return extend_with_zeros(l, value, from, to, size);

    /* What remains is truncation and sign extension. OpSConvert can do both, and can always be specialized. */
    bool is_unsigned = source->kind == KIND_UINT && target->kind == KIND_UINT && !l->b->specializes;
    return SPIRV_OP(l->b, is_unsigned ? SpvOpUConvert : SpvOpSConvert, lower_vector_type(l, to, size), value);
}

/* Scalars and vectors */

static Id from_bools(Lowerer *l, Id value, ScalarId to, unsigned size)
{
    const Type *target = type_vector(l->types, to, size);
    Id type = lower_type(l, target);
    Id one = lower_number(l, target, 1);
    Id zero = lower_number(l, target, 0);
    return SPIRV_OP(l->b, SpvOpSelect, type, value, one, zero);
}

static Id to_bools(Lowerer *l, Id value, ScalarId from, unsigned size)
{
    uint32_t opcode = scalars[from].kind == KIND_FLOAT ? SpvOpFUnordNotEqual : SpvOpINotEqual;
    Id type = lower_vector_type(l, SCALAR_BOOL, size);
    Id zero = lower_number(l, type_vector(l->types, from, size), 0);
    return SPIRV_OP(l->b, opcode, type, value, zero);
}

/* Neither scalar is a widened one. */
static Id convert_scalars(Lowerer *l, Id value, ScalarId from, ScalarId to, unsigned size)
{
    if (from == to)
        return value;

    /* A scalar that has no operators, such as bfloat16_t, can be neither selected nor compared. */
    bool has_bool = from == SCALAR_BOOL || to == SCALAR_BOOL;
    if (has_bool && (scalars[from].is_conversion_only || scalars[to].is_conversion_only)) {
        Id floats = convert_scalars(l, value, from, SCALAR_FLOAT, size);
        return convert_scalars(l, floats, SCALAR_FLOAT, to, size);
    }

    if (from == SCALAR_BOOL)
        return from_bools(l, value, to, size);
    if (to == SCALAR_BOOL)
        return to_bools(l, value, from, size);
    if (!crosses_kinds(&scalars[from], &scalars[to]))
        return lower_resize(l, value, from, to, size);

    Id type = lower_type(l, type_vector(l->types, to, size));
    return SPIRV_OP(l->b, crossing_opcode(&scalars[from], &scalars[to]), type, value);
}

/* Under --half=widen the module may have no half type, so floats are rounded by other means. */
static Id convert_to_widened_halves(Lowerer *l, Id value, ScalarId from, unsigned size)
{
    const Type *floats = type_vector(l->types, SCALAR_FLOAT, size);
    if (from == SCALAR_DOUBLE && lower_controls_rounding(l) && !l->b->specializes)
        value = lower_round_to_odd(l, value, size);
    else
        value = convert_scalars(l, value, from, SCALAR_FLOAT, size);

    lower_check_conversion(l, (Operand){floats, value});
    return lower_round_to_half(l, (Operand){floats, value});
}

/* The result is held in 32 bits, but must be a value that `to` can hold. So it is narrowed, and extended again. */
static Id convert_to_widened(Lowerer *l, Id value, ScalarId from, ScalarId to, unsigned size)
{
    ScalarId wide = (ScalarId)scalars[to].wide;
    if (from == SCALAR_BOOL)
        return convert_scalars(l, value, from, wide, size);
    if (to == SCALAR_HALF && l->options->widens_halves)
        return convert_to_widened_halves(l, value, from, size);

    /* The storage capabilities allow a narrow type only changes of width. */
    if (crosses_kinds(&scalars[from], &scalars[to])) {
        value = convert_scalars(l, value, from, wide, size);
        from = wide;
    }
    Id narrow = lower_resize(l, value, from, to, size);
    return lower_resize(l, narrow, to, wide, size);
}

/* Other types */

static Id convert_matrix(Lowerer *l, Operand from, const Type *to)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, to));
    for (uint32_t i = 0; i < to->columns; i++)
        PUSH(l, lower_convert(l, lower_part(l, from, i), to->element));
    return stack_op(l, start);
}

static uint32_t cooperative_opcode(const Scalar *from, const Scalar *to)
{
    if (from == to)
        return SpvOpCooperativeMatrixConvertNV;
    if (crosses_kinds(from, to))
        return crossing_opcode(from, to);
    if (from->kind == KIND_FLOAT)
        return SpvOpFConvert;
    if (from->width == to->width)
        return SpvOpBitcast;
    return from->kind == KIND_INT ? SpvOpSConvert : SpvOpUConvert;
}

static Id convert_cooperative(Lowerer *l, Operand from, const Type *to)
{
    const Scalar *source = &scalars[from.type->scalar];
    const Scalar *target = &scalars[to->scalar];

    bool changes_use = type_with_scalar(l->types, from.type, (ScalarId)to->scalar) != to;
    if (changes_use)
        spirv_require(l->b, SpvCapabilityCooperativeMatrixConversionsNV);

    /* OpUConvert's result must be unsigned, so the width changes first and the sign after it. */
    if (source->kind == KIND_UINT && target->kind == KIND_INT && source->width != target->width) {
        const Type *resized = type_with_scalar(l->types, from.type, unsigned_of_width(target->width));
        Id id = convert_cooperative(l, from, resized);
        return convert_cooperative(l, (Operand){resized, id}, to);
    }

    /* OpBitcast cannot change the use, so that is a step of its own. */
    if (changes_use && cooperative_opcode(source, target) == SpvOpBitcast) {
        const Type *reused = type_with_scalar(l->types, to, (ScalarId)from.type->scalar);
        from.id = convert_cooperative(l, from, reused);
    }

    return SPIRV_OP(l->b, cooperative_opcode(source, target), lower_type(l, to), from.id);
}

/* Changes a long vector's scalar, and keeps its kind. */
static Id convert_components(Lowerer *l, Operand from, const Type *to)
{
    if (from.type == to)
        return from.id;
    if (from.type->scalar != SCALAR_BOOL && to->scalar != SCALAR_BOOL)
        return convert_cooperative(l, from, to);

    Id type = lower_type(l, to);
    if (from.type->scalar == SCALAR_BOOL)
        return SPIRV_OP(l->b, SpvOpSelect, type, from.id, lower_number(l, to, 1), lower_number(l, to, 0));

    uint32_t opcode = type_is_float(from.type) ? SpvOpFUnordNotEqual : SpvOpINotEqual;
    return SPIRV_OP(l->b, opcode, type, from.id, lower_number(l, from.type, 0));
}

static Id change_kind(Lowerer *l, Operand from, const Type *to)
{
    Id from_type = lower_type(l, from.type);
    Id to_type = lower_type(l, to);
    return from_type == to_type ? from.id : SPIRV_OP(l->b, SpvOpBitcast, to_type, from.id);
}

/* A cooperative vector holds no bools, so the scalar changes while the vector is of the other kind. */
static Id convert_long_vector(Lowerer *l, Operand from, const Type *to)
{
    if (type_is_general_long_vector(to)) {
        const Type *general = type_with_scalar(l->types, to, (ScalarId)from.type->scalar);
        return convert_components(l, (Operand){general, change_kind(l, from, general)}, to);
    }

    const Type *converted = type_with_scalar(l->types, from.type, (ScalarId)to->scalar);
    return change_kind(l, (Operand){converted, convert_components(l, from, converted)}, to);
}

/* An address is a uint64_t or a uvec2. */
static uint32_t address_opcode(const Type *from, const Type *to)
{
    if (to->kind == TYPE_OPAQUE)
        return SpvOpConvertUToAccelerationStructureKHR;
    if (from->kind == TYPE_SCALAR)
        return SpvOpConvertUToPtr;
    if (to->kind == TYPE_SCALAR)
        return SpvOpConvertPtrToU;
    return SpvOpBitcast;
}

Id lower_convert(Lowerer *l, Operand from, const Type *to)
{
    if (from.type == to)
        return from.id;
    if (to->kind == TYPE_COOPERATIVE)
        return convert_cooperative(l, from, to);
    if (to->kind == TYPE_LONG_VECTOR)
        return convert_long_vector(l, from, to);
    if (!type_is_basic(from.type) || !type_is_basic(to))
        return SPIRV_OP(l->b, address_opcode(from.type, to), lower_type(l, to), from.id);
    if (to->kind == TYPE_MATRIX)
        return convert_matrix(l, from, to);

    ScalarId source = lower_working_scalar(l, from.type->scalar);
    if (lower_is_widened(l, to))
        return convert_to_widened(l, from.id, source, (ScalarId)to->scalar, to->rows);
    return convert_scalars(l, from.id, source, (ScalarId)to->scalar, to->rows);
}

Id lower_mask_as_number(Lowerer *l, Id mask)
{
    Id type = lower_scalar_type(l, SCALAR_UINT64);
    Operand words = {type_vector(l->types, SCALAR_UINT, 4), mask};
    Id low_words = lower_swizzle(l, words, (Swizzle){2, {0, 1}});
    return SPIRV_OP(l->b, SpvOpBitcast, type, low_words);
}
