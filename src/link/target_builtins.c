/* The target rules for calls of built-in functions. Which rule applies follows from how the function is lowered. */
#include "link/target.h"

#include <assert.h>

/* The argument becomes a literal in the instruction, which cannot be specialized. */
static void require_plain_constant(Target *target, const Expr *argument)
{
    if (!expr_is_constant(argument))
        report_error(target->diagnostics, argument->at,
                     "this argument must be a constant, and not a specialization constant");
}

/* Ray tracing's functions name a variable by its location. */
static void require_located_variable(Target *target, const Expr *location, unsigned storage)
{
    bool is_found = expr_is_constant(location) && unit_find_located(target->unit, storage, location->values[0].bits);
    if (!is_found && !target->unit->may_lack_declarations)
        report_error(target->diagnostics, location->at, "no %s has this location", storage_spelling(storage));
}

/* Checks the arguments that the function's row turns into something other than a value. */
static void check_listed_operands(Target *target, const Expr *call)
{
    Span listed = call->builtin->operands;
    for (unsigned i = 0; i < listed.count; i++) {
        const BuiltinOperand *operand = &builtin_operands[listed.first + i];
        if (operand->kind == OPERAND_LITERAL_ARGUMENT)
            require_plain_constant(target, call->operands[operand->argument]);
        if (operand->kind == OPERAND_LOCATED)
            require_located_variable(target, call->operands[operand->argument], operand->value);
    }
}

static void require_derivatives(Target *target, const Expr *call)
{
    if (!unit_has_derivatives(target->unit) && !target->unit->may_lack_declarations)
        report_error(target->diagnostics, call->at,
                     "%s needs derivatives: declare layout(derivative_group_quadsNV) in; or its like",
                     known_text(call->builtin->known));
}

/* Without derivatives a plain sample reads level 0, but a bias or a clamp has no level to apply to. */
static void check_sample(Target *target, const Expr *call)
{
    bool clamps_implicit_level = builtin_argument(call, KNOWN_LODCLAMP) && !builtin_argument(call, KNOWN_DPDX);
    if (builtin_argument(call, KNOWN_BIAS) || clamps_implicit_level)
        require_derivatives(target, call);
}

static void check_texel_access(Target *target, const Expr *call)
{
    if (call->operands[0]->type->traits & IMAGE_STORAGE)
        target_check_coherence(target, call->operands[0]);
}

static void check_atomic(Target *target, const Expr *call)
{
    target_check_scope_arguments(target, call);
    if (call->operands[0]->type->kind == TYPE_IMAGE)
        VECTOR_PUSH(target->unit->arena, target->image_atomics, (Expr *)call);
    else if (!target_has_address(call->operands[0]))
        report_error(target->diagnostics, call->operands[0]->at, "an atomic function cannot work on a swizzle");
}

static void check_matrix_memory(Target *target, const Expr *call)
{
    const Expr *buffer = call->operands[1];
    target_check_coherence(target, buffer);
}

static void check_matrix_product(Target *target, const Expr *call)
{
    enum { OPERANDS_ARGUMENT = 3 }; /* the optional matrixOperands, after A, B and C */
    if (call->count > OPERANDS_ARGUMENT)
        require_plain_constant(target, call->operands[OPERANDS_ARGUMENT]);
}

static void check_saturation(Target *target, const Expr *call)
{
    const Type *to = call->operands[0]->type;
    const Type *from = call->operands[1]->type;
    bool is_8_bit_float = scalars[to->scalar].is_conversion_only && scalars[to->scalar].width == 8;
    if (!is_8_bit_float || from->scalar == to->scalar)
        report_error(target->diagnostics, call->at,
                     "saturatedConvertEXT converts a wider float to an 8-bit one, and not %T to %T", from, to);
}

static void check_mesh_count(Target *target, const Expr *call, uint32_t index, LayoutId limit, const char *name)
{
    const Expr *count = call->operands[index];
    const LayoutItem *most = layout_find(target->unit->outputs, limit);
    if (most && expr_is_constant(count) && count->values[0].bits > most->value)
        report_error(target->diagnostics, call->at, "this is more than the %u that '%s' allows", most->value, name);
}

/* The limits may be declared after the call, so the checker cannot compare them. */
static void check_mesh_outputs(Target *target, const Expr *call)
{
    check_mesh_count(target, call, 0, LAYOUT_MAX_VERTICES, "max_vertices");
    check_mesh_count(target, call, 1, LAYOUT_MAX_PRIMITIVES, "max_primitives");
}

/* GL_QCOM_tile_shading. */
static void check_image_query(Target *target, const Expr *call)
{
    if (layout_find(expr_qualifiers(call->operands[0]).layout, LAYOUT_TILE_ATTACHMENTQCOM))
        report_error(target->diagnostics, call->at, "%s cannot take a tile attachment",
                     known_text(call->builtin->known));
}

void target_check_builtin_call(Target *target, const Expr *call)
{
    assert(call->kind == EXPR_BUILTIN);
    check_listed_operands(target, call);
    if (call->builtin->need.capabilities[0] == SpvCapabilityImageQuery)
        check_image_query(target, call);
    if (target->processes_images)
        target_check_texture_roles(target, call);

    switch (call->builtin->lowering) {
    case LOWERING_DERIVATIVE:
        require_derivatives(target, call);
        break;
    case LOWERING_SAMPLE:
    case LOWERING_PROJECT:
    case LOWERING_GATHER:
    case LOWERING_FOOTPRINT:
        check_sample(target, call);
        break;
    case LOWERING_IMAGE_READ:
    case LOWERING_IMAGE_WRITE:
        check_texel_access(target, call);
        break;
    case LOWERING_ATOMIC:
        check_atomic(target, call);
        break;
    case LOWERING_BARRIER:
        target_check_scope_arguments(target, call);
        break;
    case LOWERING_MATRIX_MEMORY:
    case LOWERING_TENSOR_MEMORY:
        check_matrix_memory(target, call);
        break;
    case LOWERING_MATRIX_PRODUCT:
        check_matrix_product(target, call);
        break;
    case LOWERING_SATURATE:
        check_saturation(target, call);
        break;
    case LOWERING_MESH_OUTPUTS:
        check_mesh_outputs(target, call);
        break;
    default:
        break;
    }
}
