/* The functions of cooperative matrices and small types that take more than a row. */
#include "lower/lowerer.h"

/* The element of the buffer at which the matrix starts. */
static Place first_element(Lowerer *l, const Expr *call)
{
    Place buffer = lower_place(l, call->operands[1]);
    if (!buffer.form.is_stored)
        lower_refuse_widened(l, call->at, buffer.type, word_text(call->builtin->word));
    Place element = place_element(l, buffer, lower_value(l, call->operands[2]));
    place_pointer(l, &element);
    return element;
}

Id lower_matrix_memory(Lowerer *l, const Expr *call)
{
    uint32_t opcode = call->builtin->instruction;
    bool is_load = opcode == SpvOpCooperativeMatrixLoadKHR || opcode == SpvOpCooperativeMatrixLoadNV;
    Place matrix = lower_place(l, call->operands[0]), memory = first_element(l, call);
    Id stride = lower_value(l, call->operands[3]), order = lower_constant(l, call->operands[4]);
    uint32_t start = stack_mark(l);
    if (is_load)
        PUSH(l, opcode, lower_type(l, matrix.type), memory.base);
    else
        PUSH(l, opcode, memory.base, place_load(l, matrix));
    if (matrix.type->traits == OPAQUE_COOPMAT)
        PUSH(l, order, stride);
    else
        PUSH(l, stride, order);
    place_push_access(l, &memory, !is_load);
    if (is_load)
        place_store(l, matrix, stack_op(l, start));
    else
        stack_emit(l, SECTION_BODY, start);
    return 0;
}

Id lower_tensor_memory(Lowerer *l, const Expr *call)
{
    const Expr *view = builtin_argument(call, WORD_VIEW), *decode = builtin_argument(call, WORD_DECODE);
    bool is_load = call->builtin->instruction == SpvOpCooperativeMatrixLoadTensorNV;
    Place matrix = lower_place(l, call->operands[0]), memory = first_element(l, call);
    uint32_t start = stack_mark(l);
    PUSH(l, call->builtin->instruction);
    if (is_load)
        PUSH(l, lower_type(l, matrix.type));
    PUSH(l, memory.base, place_load(l, matrix), lower_value(l, call->operands[3]));
    uint32_t before_access = stack_mark(l);
    place_push_access(l, &memory, !is_load);
    if (stack_mark(l) == before_access)
        PUSH(l, SpvMemoryAccessNone);
    PUSH(l,
         (view ? SpvTensorAddressingOperandsTensorView : 0U) | (decode ? SpvTensorAddressingOperandsDecodeFunc : 0U));
    if (view)
        PUSH(l, lower_value(l, view));
    if (decode) {
        spirv_require(l->b, SpvCapabilityCooperativeMatrixBlockLoadsNV);
        PUSH(l, lower_value(l, decode));
    }
    if (is_load)
        place_store(l, matrix, stack_op(l, start));
    else
        stack_emit(l, SECTION_BODY, start);
    return 0;
}

/* SPIR-V's integer types have no sign of their own here, so the instruction says which are signed. */
Id lower_matrix_product(Lowerer *l, const Expr *call)
{
    static const uint32_t signs[] = {SpvCooperativeMatrixOperandsMatrixASignedComponentsKHR,
                                     SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHR,
                                     SpvCooperativeMatrixOperandsMatrixCSignedComponentsKHR |
                                         SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHR};
    uint32_t start = stack_mark(l),
             mask = call->count > COUNT_OF(signs) ? lower_literal(l, call->operands[COUNT_OF(signs)]) : 0;
    PUSH(l, call->builtin->instruction, lower_type(l, call->type));
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        PUSH(l, lower_value(l, call->operands[i]));
        mask |= type_scalar_kind(call->operands[i]->type) == KIND_INT ? signs[i] : 0;
    }
    if (mask)
        PUSH(l, mask);
    return stack_op(l, start);
}

Id lower_saturate(Lowerer *l, const Expr *call)
{
    const Type *from = call->operands[1]->type, *to = call->operands[0]->type;
    Place target = lower_place(l, call->operands[0]);
    if (!scalars[to->scalar].is_conversion_only || scalars[to->scalar].width != 8 || from->scalar == to->scalar)
        report_error(l->b->diagnostics, call->at,
                     "saturatedConvertEXT converts a wider float to an 8-bit one, and not %T to %T", from, to);
    Id value = lower_convert(l, (Operand){from, lower_value(l, call->operands[1])}, to);
    SPIRV_DECORATE(l->b, value, SpvDecorationSaturatedToLargestFloat8NormalConversionEXT);
    place_store(l, target, value);
    return 0;
}

Id lower_integer_dot(Lowerer *l, const Expr *call)
{
    const Type *type = call->operands[0]->type;
    spirv_require(l->b, type->rows == 4 && scalars[type->scalar].width == 8 ? SpvCapabilityDotProductInput4x8Bit
                                                                            : SpvCapabilityDotProductInputAll);
    return lower_plain_builtin(l, call);
}
