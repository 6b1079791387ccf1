/* Hooks for loading, storing and multiplying cooperative vectors. Their instructions take pointers to whole arrays, and
 * offsets in bytes. */
#include "lower/builtin/internal.h"
#include "lower/constant.h"
#include "lower/expression.h"
#include "lower/memory.h"
#include "lower/memory_model.h"

Id lower_vector_memory(Lowerer *l, const Expr *call)
{
    enum { VECTOR_ARGUMENT, BUFFER, OFFSET };
    bool is_load = call->builtin->instruction == SpvOpCooperativeVectorLoadNV;

    Place vector = lower_place(l, call->operands[VECTOR_ARGUMENT]);
    Id stored = is_load ? 0 : place_load(l, vector);
    Place buffer = lower_place(l, call->operands[BUFFER]);
    Id pointer = place_pointer(l, &buffer);
    Id offset = lower_value(l, call->operands[OFFSET]);

    uint32_t start = stack_mark(l);
    if (is_load)
        PUSH(l, call->builtin->instruction, lower_type(l, vector.type), pointer, offset);
    else
        PUSH(l, call->builtin->instruction, pointer, offset, stored);
    place_push_memory_operands(l, &buffer, !is_load);

    if (is_load)
        place_store(l, vector, stack_op(l, start));
    else
        stack_emit(l, SECTION_BODY, start);
    return 0;
}

static Id product_operand(Lowerer *l, const Expr *call, uint32_t index)
{
    const Expr *argument = call->operands[index];
    if (builtin_passing(call, index) == PASS_CONST)
        return lower_constant(l, argument);
    if (builtin_passing(call, index) == PASS_IN)
        return lower_value(l, argument);

    Place array = lower_place(l, argument);
    return place_pointer(l, &array);
}

/* The operands are the arguments after the first, and then a mask that says which of the two vectors are signed. */
Id lower_vector_product(Lowerer *l, const Expr *call)
{
    Place target = lower_place(l, call->operands[0]);

    uint32_t start = stack_mark(l);
    PUSH(l, call->builtin->instruction, lower_type(l, target.type));
    for (uint32_t i = 1; i < call->count; i++)
        PUSH(l, product_operand(l, call, i));

    uint32_t mask = 0;
    if (type_scalar_kind(call->operands[1]->type) == KIND_INT)
        mask |= SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHR;
    if (type_scalar_kind(target.type) == KIND_INT)
        mask |= SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHR;
    if (mask)
        PUSH(l, mask);

    place_store(l, target, stack_op(l, start));
    return 0;
}
