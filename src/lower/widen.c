/* Halves in a module that may have no half type (--half=widen). packHalf2x16 and its inverse stand in for it. */
#include "lower/lowerer.h"

static Id pack(Lowerer *l, Id pair)
{
    return SPIRV_OP(l->b, SpvOpExtInst, lower_vector_type(l, SCALAR_UINT, 1), lower_glsl_set(l), SpvGlslPackHalf2x16,
                    pair);
}

static Id unpack(Lowerer *l, Id bits)
{
    return SPIRV_OP(l->b, SpvOpExtInst, lower_vector_type(l, SCALAR_FLOAT, 2), lower_glsl_set(l), SpvGlslUnpackHalf2x16,
                    bits);
}

/* The bits of one half, in the low end of a uint. */
static Id bits_of(Lowerer *l, Id value)
{
    return pack(l, SPIRV_OP(l->b, SpvOpCompositeConstruct, lower_vector_type(l, SCALAR_FLOAT, 2), value,
                            lower_number(l, type_scalar(l->types, SCALAR_FLOAT), 0)));
}

static Id value_of(Lowerer *l, Id bits)
{
    return SPIRV_OP(l->b, SpvOpCompositeExtract, lower_vector_type(l, SCALAR_FLOAT, 1), unpack(l, bits), 0);
}

/* Rounds a half, or casts between one and a 16-bit integer, component by component. */
static Id through_bits(Lowerer *l, Operand from, const Type *to)
{
    if (to->kind == TYPE_SCALAR) {
        const Type *word = type_scalar(l->types, SCALAR_UINT);
        Id bits = type_is_float(from.type) ? bits_of(l, from.id) : lower_convert(l, from, word);
        return type_is_float(to) ? value_of(l, bits) : lower_convert(l, (Operand){word, bits}, to);
    }
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, to));
    for (uint32_t i = 0; i < to->length; i++)
        PUSH(l, through_bits(l, (Operand){from.type->element, lower_extract(l, from, i)}, to->element));
    return stack_op(l, start);
}

/* A specialization constant has only OpQuantizeToF16, which loses subnormals. */
Id lower_round_to_half(Lowerer *l, Operand floats)
{
    if (l->b->specializes)
        return floats.type->kind == TYPE_MATRIX
                   ? floats.id
                   : SPIRV_OP(l->b, SpvOpQuantizeToF16, lower_type(l, floats.type), floats.id);
    return floats.type->components == 2 ? unpack(l, pack(l, floats.id)) : through_bits(l, floats, floats.type);
}

Id lower_widened_bitcast(Lowerer *l, const Expr *call)
{
    Operand from = {call->operands[0]->type, lower_value(l, call->operands[0])};
    if (from.type->rows == call->type->rows)
        return through_bits(l, from, call->type);
    return type_is_float(from.type) ? pack(l, from.id) : unpack(l, from.id);
}

void lower_refuse_widened(Lowerer *l, Location at, const Type *type, const char *what)
{
    if (l->options->widens_halves && type->holds & 1 << SCALAR_HALF)
        report_error(l->b->diagnostics, at, "%s works on the halves of %T themselves, which --half=widen cannot keep",
                     what, type);
}
