/* Halves under --half=widen. packHalf2x16 and unpackHalf2x16 stand in for the conversions to and from a half type. */
#include "lower/widen.h"

#include "lower/composite.h"
#include "lower/constant.h"
#include "lower/convert.h"
#include "lower/rounding.h"
#include "lower/type.h"

static Id pack(Lowerer *l, Id pair)
{
    Id type = lower_scalar_type(l, SCALAR_UINT);
    return SPIRV_OP(l->b, SpvOpExtInst, type, lower_glsl_set(l), SpvGlslPackHalf2x16, pair);
}

static Id unpack(Lowerer *l, Id bits)
{
    Id type = lower_vector_type(l, SCALAR_FLOAT, 2);
    return SPIRV_OP(l->b, SpvOpExtInst, type, lower_glsl_set(l), SpvGlslUnpackHalf2x16, bits);
}

/* The bits of one half, in the low end of a uint. */
static Id bits_of_half(Lowerer *l, Id value)
{
    Id pair_type = lower_vector_type(l, SCALAR_FLOAT, 2);
    Id zero = lower_number(l, type_scalar(l->types, SCALAR_FLOAT), 0);
    return pack(l, SPIRV_OP(l->b, SpvOpCompositeConstruct, pair_type, value, zero));
}

static Id half_of_bits(Lowerer *l, Id bits)
{
    Id type = lower_scalar_type(l, SCALAR_FLOAT);
    return SPIRV_OP(l->b, SpvOpCompositeExtract, type, unpack(l, bits), 0);
}

static Id scalar_through_bits(Lowerer *l, Operand from, const Type *to)
{
    const Type *word = type_scalar(l->types, SCALAR_UINT);
    Id bits = type_is_float(from.type) ? bits_of_half(l, from.id) : lower_convert(l, from, word);
    return type_is_float(to) ? half_of_bits(l, bits) : lower_convert(l, (Operand){word, bits}, to);
}

/* Takes each component to its 16 bits and on to `to`. From halves to halves that rounds; otherwise it reinterprets. */
static Id through_bits(Lowerer *l, Operand from, const Type *to)
{
    if (to->kind == TYPE_SCALAR)
        return scalar_through_bits(l, from, to);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, to));
    for (uint32_t i = 0; i < to->length; i++)
        PUSH(l, through_bits(l, lower_part(l, from, i), to->element));
    return stack_op(l, start);
}

/* A specialization constant has only OpQuantizeToF16, which loses subnormals and takes no matrices. */
static Id round_specialization(Lowerer *l, Operand floats)
{
    if (floats.type->kind == TYPE_MATRIX)
        return floats.id;
    return SPIRV_OP(l->b, SpvOpQuantizeToF16, lower_type(l, floats.type), floats.id);
}

Id lower_round_to_half(Lowerer *l, Operand floats)
{
    assert(type_is_float(floats.type));
    if (l->b->specializes)
        return round_specialization(l, floats);
    if (lower_controls_rounding(l))
        return lower_round_exactly(l, floats);
    if (floats.type->components == 2)
        return unpack(l, pack(l, floats.id));
    return through_bits(l, floats, floats.type);
}

Id lower_bitcast_halves(Lowerer *l, Operand from, const Type *to)
{
    /* Packing rounds as the device likes, but does not change what is a half's value already. */
    if (type_is_float(from.type) && lower_controls_rounding(l))
        from.id = lower_round_exactly(l, from);

    if (from.type->rows == to->rows)
        return through_bits(l, from, to);
    return type_is_float(from.type) ? pack(l, from.id) : unpack(l, from.id);
}
