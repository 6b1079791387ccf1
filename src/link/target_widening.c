/* What --half=widen refuses. That option holds each half in a float, which serves wherever only the value matters.
 * These uses need the half's own type or bits. */
#include "link/target.h"

/* Reports each type of cooperative matrix or long vector of halves, once. */
static void check_type(Target *target, Location at, const Type *type)
{
    if (!type_holds_half(type) || !(type->holds & HOLDS_GENERIC_NUMBERS))
        return;

    type = type_without_arrays(type);
    if (!target_is_first_report(target, type))
        return;

    if (type->kind == TYPE_COOPERATIVE) {
        report_error(target->diagnostics, at, "%T is a cooperative matrix of halves, which --half=widen cannot keep",
                     type);
    } else if (type->kind == TYPE_LONG_VECTOR) {
        report_error(target->diagnostics, at, "%T is a long vector of halves, which --half=widen cannot keep", type);
    } else if (type->kind == TYPE_STRUCT) {
        for (uint32_t i = 0; i < type->length; i++)
            check_type(target, at, type_part(type, i));
    }
}

void target_check_widened_variable(Target *target, const Symbol *variable)
{
    if (type_holds_half(variable->type) && layout_find(variable->qualifiers.layout, LAYOUT_CONSTANT_ID))
        report_error(target->diagnostics, variable->at,
                     "'%N' is a half with a constant_id, which --half=widen cannot keep", variable->name);

    bool is_dropped = symbol_is_global(variable) && !variable->is_live;
    if (!is_dropped)
        check_type(target, variable->at, variable->type);
}

static void refuse_halves(Target *target, const Expr *call, const Type *type, const char *function)
{
    if (type_holds_half(type))
        report_error(target->diagnostics, call->at,
                     "%s works on the halves of %T themselves, which --half=widen cannot keep", function, type);
}

static void check_widened_builtin_call(Target *target, const Expr *call)
{
    const char *name = known_text(call->builtin->known);
    unsigned lowering = call->builtin->lowering;
    if (lowering == LOWERING_ATOMIC)
        refuse_halves(target, call, target_atomic_type(call), name);

    if (lowering == LOWERING_TENSOR_ACCESS)
        refuse_halves(target, call, call->operands[2]->type, name);

    /* Arrays are cast to the same number of bytes. */
    if (call->builtin->check == CHECK_ARRAY_CAST)
        for (uint32_t i = 0; i < call->count; i++)
            refuse_halves(target, call, call->operands[i]->type, name);

    /* A shared array is widened, so its bytes are not those of halves. */
    if (lowering == LOWERING_MATRIX_MEMORY || lowering == LOWERING_TENSOR_MEMORY ||
        lowering == LOWERING_VECTOR_MEMORY) {
        const Expr *buffer = call->operands[1];
        const Symbol *variable = expr_variable(buffer);
        if (variable && !symbol_has_external_layout(variable))
            refuse_halves(target, call, buffer->type, name);
    }
}

/* Returns the first of the types of a call's result and arguments that holds a half, or null. */
static const Type *find_type_with_half(const Expr *call)
{
    if (type_holds_half(call->type))
        return call->type;

    for (uint32_t i = 0; i < call->count; i++)
        if (type_holds_half(call->operands[i]->type))
            return call->operands[i]->type;
    return NULL;
}

/* Nothing is known of what a spirv_instruction does with its halves. */
static void check_intrinsic_call(Target *target, const Expr *call)
{
    const Type *type = find_type_with_half(call);
    if (type)
        refuse_halves(target, call, type, call->function->name->text);
}

void target_check_widened_expr(Target *target, const Expr *expr)
{
    check_type(target, expr->at, expr->type);

    if (expr->kind == EXPR_BUILTIN)
        check_widened_builtin_call(target, expr);
    if (expr->kind == EXPR_CALL && function_instruction(expr->function))
        check_intrinsic_call(target, expr);
}
