/* Conversions between scalars, and between references and their addresses. */
#include "lower/lowerer.h"

static ScalarId unsigned_of_width(unsigned width)
{
    return width == 8 ? SCALAR_UINT8 : width == 16 ? SCALAR_UINT16 : width == 32 ? SCALAR_UINT : SCALAR_UINT64;
}

/* OpBitcast cannot be specialized, but adding zero changes the sign too. */
static Id change_sign(Lowerer *l, Id value, ScalarId to, unsigned size)
{
    Id type = lower_vector_type(l, to, size);
    return l->b->specializes
               ? SPIRV_OP(l->b, SpvOpIAdd, type, value, lower_number(l, type_vector(l->types, to, size), 0))
               : SPIRV_OP(l->b, SpvOpBitcast, type, value);
}

/* Before SPIR-V 1.4 OpUConvert cannot be specialized either. */
static Id extend_with_zeros(Lowerer *l, Id value, ScalarId from, ScalarId to, unsigned size)
{
    ScalarId wide = unsigned_of_width(scalars[to].width);
    if (!l->b->specializes || l->b->version >= 4) {
        value = SPIRV_OP(l->b, SpvOpUConvert, lower_vector_type(l, wide, size), value);
        return wide == to ? value : change_sign(l, value, to, size);
    }
    Value mask = {.bits = (1ULL << scalars[from].width) - 1};
    Id type = lower_vector_type(l, to, size);
    return SPIRV_OP(l->b, SpvOpBitwiseAnd, type, SPIRV_OP(l->b, SpvOpSConvert, type, value),
                    lower_values(l, type_vector(l->types, to, size), (Value[]){mask, mask, mask, mask}));
}

Id lower_resize(Lowerer *l, Id value, ScalarId from, ScalarId to, unsigned size)
{
    const Scalar *a = &scalars[from], *b = &scalars[to];
    if (from == to)
        return value;
    if (a->kind == KIND_FLOAT)
        return SPIRV_OP(l->b, SpvOpFConvert, lower_vector_type(l, to, size), value);
    if (a->width == b->width)
        return change_sign(l, value, to, size);
    if (a->kind == KIND_UINT && b->width > a->width)
        return extend_with_zeros(l, value, from, to, size);
    bool is_unsigned = a->kind == KIND_UINT && b->kind == KIND_UINT && !l->b->specializes;
    return SPIRV_OP(l->b, is_unsigned ? SpvOpUConvert : SpvOpSConvert, lower_vector_type(l, to, size), value);
}

static uint32_t change_of_kind(ScalarKind from, ScalarKind to)
{
    if (to == KIND_FLOAT)
        return from == KIND_INT ? SpvOpConvertSToF : SpvOpConvertUToF;
    return to == KIND_INT ? SpvOpConvertFToS : SpvOpConvertFToU;
}

static Id convert_scalars(Lowerer *l, Id value, ScalarId from, ScalarId to, unsigned size)
{
    ScalarKind a = (ScalarKind)scalars[from].kind, b = (ScalarKind)scalars[to].kind;
    if (from == to)
        return value;
    if ((a == KIND_BOOL && scalars[to].is_conversion_only) || (b == KIND_BOOL && scalars[from].is_conversion_only))
        return convert_scalars(l, convert_scalars(l, value, from, SCALAR_FLOAT, size), SCALAR_FLOAT, to, size);
    const Type *source = type_vector(l->types, from, size), *target = type_vector(l->types, to, size);
    if (a == KIND_BOOL)
        return SPIRV_OP(l->b, SpvOpSelect, lower_type(l, target), value, lower_number(l, target, 1),
                        lower_number(l, target, 0));
    if (b == KIND_BOOL)
        return SPIRV_OP(l->b, a == KIND_FLOAT ? SpvOpFUnordNotEqual : SpvOpINotEqual, lower_type(l, target), value,
                        lower_number(l, source, 0));
    if ((a == KIND_FLOAT) == (b == KIND_FLOAT))
        return lower_resize(l, value, from, to, size);
    return SPIRV_OP(l->b, change_of_kind(a, b), lower_type(l, target), value);
}

/* The result is held in 32 bits, but has to be a value of its own type. */
static Id convert_to_widened(Lowerer *l, Id value, ScalarId from, ScalarId to, unsigned size)
{
    ScalarId wide = (ScalarId)scalars[to].wide;
    if (from == SCALAR_BOOL)
        return convert_scalars(l, value, from, wide, size);
    if (to == SCALAR_HALF && l->options->widens_halves)
        return lower_round_to_half(
            l, (Operand){type_vector(l->types, wide, size), convert_scalars(l, value, from, wide, size)});
    if ((scalars[from].kind == KIND_FLOAT) != (scalars[to].kind == KIND_FLOAT)) {
        value = convert_scalars(l, value, from, wide, size);
        from = wide;
    }
    return lower_resize(l, lower_resize(l, value, from, to, size), to, wide, size);
}

static Id convert_cooperative(Lowerer *l, Operand from, const Type *to)
{
    const Scalar *a = &scalars[from.type->scalar], *b = &scalars[to->scalar];
    if (from.type == to)
        return from.id;
    if (type_with_scalar(l->types, from.type, (ScalarId)to->scalar) != to)
        spirv_require(l->b, SpvCapabilityCooperativeMatrixConversionsNV);
    if (a == b)
        return SPIRV_OP(l->b, SpvOpCooperativeMatrixConvertNV, lower_type(l, to), from.id);
    if ((a->kind == KIND_FLOAT) != (b->kind == KIND_FLOAT))
        return SPIRV_OP(l->b, change_of_kind((ScalarKind)a->kind, (ScalarKind)b->kind), lower_type(l, to), from.id);
    if (a->kind == KIND_UINT && b->kind == KIND_INT && a->width != b->width) {
        const Type *between = type_with_scalar(l->types, from.type, unsigned_of_width(b->width));
        return convert_cooperative(l, (Operand){between, convert_cooperative(l, from, between)}, to);
    }
    return SPIRV_OP(l->b,
                    a->kind == KIND_FLOAT  ? SpvOpFConvert
                    : a->width == b->width ? SpvOpBitcast
                    : a->kind == KIND_INT  ? SpvOpSConvert
                                           : SpvOpUConvert,
                    lower_type(l, to), from.id);
}

static uint32_t address_opcode(const Type *from, const Type *to)
{
    if (to->kind == TYPE_OPAQUE)
        return SpvOpConvertUToAccelerationStructureKHR;
    return from->kind == TYPE_SCALAR ? SpvOpConvertUToPtr : to->kind == TYPE_SCALAR ? SpvOpConvertPtrToU : SpvOpBitcast;
}

Id lower_convert(Lowerer *l, Operand from, const Type *to)
{
    if (from.type == to)
        return from.id;
    if (to->kind == TYPE_COOPERATIVE)
        return convert_cooperative(l, from, to);
    if (!type_is_basic(from.type) || !type_is_basic(to))
        return SPIRV_OP(l->b, address_opcode(from.type, to), lower_type(l, to), from.id);
    ScalarId source = lower_working_scalar(l, from.type->scalar);
    if (to->kind != TYPE_MATRIX)
        return (lower_is_widened(l, to) ? convert_to_widened : convert_scalars)(l, from.id, source,
                                                                                (ScalarId)to->scalar, to->rows);
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, to));
    for (uint32_t i = 0; i < to->columns; i++)
        PUSH(l, lower_convert(l, (Operand){from.type->element, lower_extract(l, from, i)}, to->element));
    return stack_op(l, start);
}
