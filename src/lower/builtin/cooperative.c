/* Hooks for loading, storing and multiplying cooperative matrices. */
#include "lower/builtin/internal.h"
#include "lower/constant.h"
#include "lower/expression.h"
#include "lower/memory.h"
#include "lower/memory_model.h"

/* Every load and store starts with these parameters. */
enum { PARAMETER_MATRIX, PARAMETER_BUFFER, PARAMETER_ELEMENT, FIRST_OTHER_PARAMETER };

/* The element of the buffer at which the matrix starts. Its access chain is emitted, so its base is its pointer. */
static Place first_element(Lowerer *l, const Expr *call)
{
    Place buffer = lower_place(l, call->operands[PARAMETER_BUFFER]);
    Id index = lower_value(l, call->operands[PARAMETER_ELEMENT]);
    Place element = place_element(l, buffer, index);
    place_pointer(l, &element);
    return element;
}

/* Emits the load or store that has been gathered on the stack. What a load yields goes to the matrix. */
static void finish_transfer(Lowerer *l, uint32_t start, bool is_load, const Place *matrix)
{
    if (is_load)
        place_store(l, *matrix, stack_op(l, start));
    else
        stack_emit(l, SECTION_BODY, start);
}

Id lower_matrix_memory(Lowerer *l, const Expr *call)
{
    enum { PARAMETER_STRIDE = FIRST_OTHER_PARAMETER, PARAMETER_ORDER };
    uint32_t opcode = call->builtin->instruction;
    bool is_load = opcode == SpvOpCooperativeMatrixLoadKHR || opcode == SpvOpCooperativeMatrixLoadNV;

    Place matrix = lower_place(l, call->operands[PARAMETER_MATRIX]);
    Place memory = first_element(l, call);
    Id stride = lower_value(l, call->operands[PARAMETER_STRIDE]);
    Id order = lower_constant(l, call->operands[PARAMETER_ORDER]);

    /* Row major and column major are 0 and 1, and the checker allows no other layouts but ARM's. */
    if (builtin_constant_or(call, KNOWN_ORDER, 0) > 1)
        spirv_require(l->b, SpvCapabilityCooperativeMatrixLayoutsARM);

    uint32_t start = stack_mark(l);
    if (is_load)
        PUSH(l, opcode, lower_type(l, matrix.type), memory.base);
    else
        PUSH(l, opcode, memory.base, place_load(l, matrix));

    bool is_khr = matrix.type->traits == OPAQUE_COOPMAT;
    if (is_khr)
        PUSH(l, order, stride);
    else
        PUSH(l, stride, order);
    place_push_memory_operands(l, &memory, !is_load);

    finish_transfer(l, start, is_load, &matrix);
    return 0;
}

/* The Tensor Addressing Operands mask, and the operands that it announces. */
static void push_tensor_addressing(Lowerer *l, const Expr *call)
{
    const Expr *view = builtin_argument(call, KNOWN_VIEW);
    const Expr *decode = builtin_argument(call, KNOWN_DECODE);

    uint32_t mask = 0;
    if (view)
        mask |= SpvTensorAddressingOperandsTensorView;
    if (decode)
        mask |= SpvTensorAddressingOperandsDecodeFunc;
    PUSH(l, mask);

    if (view)
        PUSH(l, lower_value(l, view));
    if (decode) {
        spirv_require(l->b, SpvCapabilityCooperativeMatrixBlockLoadsNV);
        PUSH(l, lower_value(l, decode));
    }
}

Id lower_tensor_memory(Lowerer *l, const Expr *call)
{
    enum { PARAMETER_LAYOUT = FIRST_OTHER_PARAMETER };
    uint32_t opcode = call->builtin->instruction;
    bool is_load = opcode == SpvOpCooperativeMatrixLoadTensorNV;

    Place matrix = lower_place(l, call->operands[PARAMETER_MATRIX]);
    Place memory = first_element(l, call);

    uint32_t start = stack_mark(l);
    PUSH(l, opcode);
    if (is_load)
        PUSH(l, lower_type(l, matrix.type));

    /* Even a load takes the matrix, for the elements that the layout clips. */
    Id value = place_load(l, matrix);
    Id layout = lower_value(l, call->operands[PARAMETER_LAYOUT]);
    PUSH(l, memory.base, value, layout);

    /* The memory operands are not optional here, since more operands follow them. */
    uint32_t before_memory_operands = stack_mark(l);
    place_push_memory_operands(l, &memory, !is_load);
    if (stack_mark(l) == before_memory_operands)
        PUSH(l, SpvMemoryAccessNone);
    push_tensor_addressing(l, call);

    finish_transfer(l, start, is_load, &matrix);
    return 0;
}

/* coopMatMulAdd(A, B, C), with an optional mask. The instruction ignores the signs of the types, so the mask must say
 * which matrices are signed. The result has C's type. */
Id lower_matrix_product(Lowerer *l, const Expr *call)
{
    enum { MATRIX_COUNT = 3 };
    static const uint32_t signed_bits[MATRIX_COUNT] = {
        SpvCooperativeMatrixOperandsMatrixASignedComponentsKHR,
        SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHR,
        SpvCooperativeMatrixOperandsMatrixCSignedComponentsKHR |
            SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHR,
    };
    uint32_t mask = call->count > MATRIX_COUNT ? (uint32_t)call->operands[MATRIX_COUNT]->values[0].bits : 0;

    uint32_t start = stack_mark(l);
    PUSH(l, call->builtin->instruction, lower_type(l, call->type));
    for (size_t i = 0; i < MATRIX_COUNT; i++) {
        PUSH(l, lower_value(l, call->operands[i]));
        if (type_scalar_kind(call->operands[i]->type) == KIND_INT)
            mask |= signed_bits[i];
    }

    if (mask)
        PUSH(l, mask);
    return stack_op(l, start);
}
