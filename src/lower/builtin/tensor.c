/* The hook for reading and writing the elements of a tensor. */
#include "lower/builtin/internal.h"
#include "lower/constant.h"
#include "lower/expression.h"
#include "lower/memory.h"
#include "lower/memory_model.h"

enum { TENSOR, COORDINATES, DATA, OPERANDS, OUTSIDE_VALUE };

/* The mask of Tensor Operands, and what it announces. `flags` are the tensor's qualifiers. */
static void push_tensor_operands(Lowerer *l, const Expr *call, uint64_t flags, bool is_read)
{
    uint32_t mask = call->count > OPERANDS ? (uint32_t)call->operands[OPERANDS]->values[0].bits : 0;
    if (flags & QUALIFIER_NONTEMPORAL)
        mask |= SpvTensorOperandsNontemporalARM;

    Id scope = lower_coherence_scope(l, flags);
    if (scope)
        mask |= is_read ? SpvTensorOperandsMakeElementVisibleARM : SpvTensorOperandsMakeElementAvailableARM;
    if (scope || (l->has_memory_model && flags & QUALIFIER_NONPRIVATE))
        mask |= SpvTensorOperandsNonPrivateElementARM;

    if (mask)
        PUSH(l, mask);
    if (call->count > OUTSIDE_VALUE)
        PUSH(l, lower_constant(l, call->operands[OUTSIDE_VALUE]));
    if (scope)
        PUSH(l, scope);
}

Id lower_tensor_access(Lowerer *l, const Expr *call)
{
    bool is_read = call->builtin->instruction == SpvOpTensorReadARM;
    Place tensor = lower_place(l, call->operands[TENSOR]);
    Id handle = place_load(l, tensor);
    Id coordinates = lower_value(l, call->operands[COORDINATES]);
    Place data = lower_place(l, call->operands[DATA]);

    uint32_t start = stack_mark(l);
    if (is_read)
        PUSH(l, SpvOpTensorReadARM, lower_type(l, data.type), handle, coordinates);
    else
        PUSH(l, SpvOpTensorWriteARM, handle, coordinates, place_load(l, data));
    push_tensor_operands(l, call, tensor.flags, is_read);

    l->b->at = call->at;
    if (is_read)
        place_store(l, data, stack_op(l, start));
    else
        stack_emit(l, SECTION_BODY, start);
    return 0;
}
