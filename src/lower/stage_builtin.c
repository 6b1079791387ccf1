/* Built-in functions that depend on the stage's modes and variables. */
#include "lower/lowerer.h"

void lower_require_derivatives(Lowerer *l, const Expr *call)
{
    if (!l->has_derivatives)
        report_error(l->b->diagnostics, call->at,
                     "%s needs derivatives: declare layout(derivative_group_quadsNV) in; or its like",
                     word_text(call->builtin->word));
}

Id lower_derivative(Lowerer *l, const Expr *call)
{
    lower_require_derivatives(l, call);
    return lower_plain_builtin(l, call);
}

Id lower_interlock(Lowerer *l, const Expr *call)
{
    if (!layout_find(l->unit->inputs, LAYOUT_INTERLOCK)) {
        spirv_require(l->b, SpvCapabilityFragmentShaderPixelInterlockEXT);
        LOWER_MODE(l, SpvExecutionModePixelInterlockOrderedEXT);
    }
    return lower_plain_builtin(l, call);
}

/* The instruction ends its block, so whatever follows goes in one that is never reached. */
Id lower_emit_tasks(Lowerer *l, const Expr *call)
{
    uint32_t start = stack_mark(l);
    PUSH(l, call->builtin->instruction, lower_value(l, call->operands[0]), lower_value(l, call->operands[1]),
         lower_value(l, call->operands[2]));
    for (uint32_t i = 0; i < l->unit->globals.count; i++)
        if (l->unit->globals.items[i]->qualifiers.storage == STORAGE_TASK_PAYLOAD)
            PUSH(l, l->bindings[l->unit->globals.items[i]->index].id);
    stack_emit(l, SECTION_BODY, start);
    spirv_begin_block(l->b, spirv_new_id(l->b));
    return 0;
}

Id lower_mask_as_number(Lowerer *l, Id mask)
{
    return SPIRV_OP(l->b, SpvOpBitcast, lower_vector_type(l, SCALAR_UINT64, 1),
                    lower_swizzle(l, (Operand){type_vector(l->types, SCALAR_UINT, 4), mask}, (Swizzle){2, {0, 1}}));
}

/* The limits may be declared after the call, so the checker cannot compare them. */
Id lower_mesh_outputs(Lowerer *l, const Expr *call)
{
    for (unsigned i = 0; i < 2; i++) {
        const Expr *count = call->operands[i];
        uint32_t most = layout_value_or(l->unit->outputs, i ? LAYOUT_MAX_PRIMITIVES : LAYOUT_MAX_VERTICES, 0);
        if (expr_is_constant(count) && count->values[0].bits > most)
            report_error(l->b->diagnostics, call->at, "this is more than the %u that '%s' allows", most,
                         i ? "max_primitives" : "max_vertices");
    }
    return lower_plain_builtin(l, call);
}

Id lower_ballot(Lowerer *l, const Expr *call)
{
    return lower_mask_as_number(l, SPIRV_OP(l->b, call->builtin->instruction, lower_vector_type(l, SCALAR_UINT, 4),
                                            lower_value(l, call->operands[0])));
}
