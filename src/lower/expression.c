/* Expressions as values, evaluated from left to right. */
#include "lower/lowerer.h"

enum { DEEPEST_HARMLESS = 3 };

/* Whether it is cheap, and safe to evaluate where the source would not have. */
static bool is_harmless(const Expr *expr)
{
    if (expr->depth > DEEPEST_HARMLESS || expr->flags & HAS_EFFECTS || expr_is_dereference(expr))
        return false;
    if (expr->kind == EXPR_VARIABLE)
        return !storages[expr->symbol->qualifiers.storage].is_memory;
    if (expr->kind == EXPR_INDEX &&
        (!expr_is_constant(expr->operands[1]) || expr->operands[0]->type->holds & (HOLDS_SPECIALIZED | HOLDS_UNSIZED) ||
         type_is_block(expr->type)))
        return false;
    if (expr->kind == EXPR_BINARY &&
        (expr->op == OP_DIVIDE || expr->op == OP_REMAINDER || expr->operands[0]->kind == EXPR_BINARY))
        return false;
    for (uint32_t i = 0; i < expr->count; i++)
        if (!is_harmless(expr->operands[i]))
            return false;
    return true;
}

static Id short_circuit(Lowerer *l, const Expr *expr, Id left)
{
    Builder *b = l->b;
    Id boolean = lower_type(l, expr->type), merge = spirv_new_id(b), before = b->block;
    lower_begin_selection(l, expr->op == OP_AND ? left : SPIRV_OP(b, SpvOpLogicalNot, boolean, left), merge, merge,
                          SpvSelectionControlNone);
    Id right = lower_value(l, expr->operands[1]), after = b->block;
    lower_end_selection(l, merge);
    return SPIRV_OP(b, SpvOpPhi, boolean, left, before, right, after);
}

/* An operation on mediump operands may be done in less precision. */
static Id mark_precision(Lowerer *l, const Expr *expr, Id id)
{
    bool is_relaxed = expr->precision == PRECISION_LOWP || expr->precision == PRECISION_MEDIUMP;
    if (is_relaxed && id == l->b->last_result && id != l->last_marked && type_is_basic(expr->type) &&
        expr->type->scalar != SCALAR_BOOL && scalars[expr->type->scalar].width == 32)
        lower_decorate_precision(l, l->last_marked = id, NO_MEMBER, expr->precision);
    return id;
}

static Id binary_step(Lowerer *l, const Expr *expr, Id left)
{
    const Expr *right = expr->operands[1];
    if (expr->op == OP_COMMA)
        return lower_value(l, right);
    if ((expr->op == OP_AND || expr->op == OP_OR) && !l->b->specializes && !is_harmless(right))
        return short_circuit(l, expr, left);
    Operand second = {right->type, lower_value(l, right)};
    l->b->at = expr->at;
    return mark_precision(l, expr, lower_binary(l, expr, (Operand){expr->operands[0]->type, left}, second));
}

/* a + b + c + ... leans left, and may be very long. */
static Id binary_chain(Lowerer *l, const Expr *expr)
{
    uint32_t start = l->spine.count;
    for (; expr->kind == EXPR_BINARY; expr = expr->operands[0])
        VECTOR_PUSH(l->arena, l->spine, (Expr *)expr);
    Id value = lower_value(l, expr);
    while (l->spine.count > start)
        value = binary_step(l, l->spine.items[--l->spine.count], value);
    return value;
}

static Id selection(Lowerer *l, const Expr *expr)
{
    Builder *b = l->b;
    const Type *type = expr->type;
    Id condition = lower_value(l, expr->operands[0]);
    bool is_simple =
        (type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR) && !scalars[type->scalar].is_conversion_only;
    if (b->specializes || (is_simple && is_harmless(expr->operands[1]) && is_harmless(expr->operands[2])))
        return SPIRV_OP(b, SpvOpSelect, lower_type(l, type),
                        lower_splat(l, (Operand){expr->operands[0]->type, condition}, type->rows),
                        lower_value(l, expr->operands[1]), lower_value(l, expr->operands[2]));
    Id otherwise = spirv_new_id(b), merge = spirv_new_id(b);
    lower_begin_selection(l, condition, otherwise, merge, SpvSelectionControlNone);
    Id if_true = lower_value(l, expr->operands[1]), after_true = b->block;
    spirv_branch(b, merge);
    spirv_begin_block(b, otherwise);
    Id if_false = lower_value(l, expr->operands[2]), after_false = b->block;
    lower_end_selection(l, merge);
    return type->kind == TYPE_VOID
               ? 0
               : SPIRV_OP(b, SpvOpPhi, lower_type(l, type), if_true, after_true, if_false, after_false);
}

static Id assignment(Lowerer *l, const Expr *expr)
{
    Place target = lower_place(l, expr->operands[0]);
    Operand right = {expr->operands[1]->type, lower_value(l, expr->operands[1])};
    Id old = 0, result = right.id;
    l->b->at = expr->at;
    if (expr->op != OP_NONE) {
        if (!target.swizzle.count)
            place_pointer(l, &target);
        old = place_load(l, target);
        result = mark_precision(l, expr, lower_binary(l, expr, (Operand){expr->type, old}, right));
    }
    place_store(l, target, result);
    return expr->flags & IS_POSTFIX ? old : result;
}

static Id length(Lowerer *l, const Expr *expr)
{
    const Expr *array = expr->operands[0];
    Id uint = lower_vector_type(l, SCALAR_UINT, 1), length;
    if (array->type->kind == TYPE_COOPERATIVE) {
        length = SPIRV_OP(l->b,
                          array->type->traits == OPAQUE_COOPMAT ? SpvOpCooperativeMatrixLengthKHR
                                                                : SpvOpCooperativeMatrixLengthNV,
                          uint, lower_type(l, array->type));
    } else {
        Place block = lower_place(l, array->operands[0]);
        length = SPIRV_OP(l->b, SpvOpArrayLength, uint, place_pointer(l, &block), array->member);
    }
    return lower_convert(l, (Operand){type_scalar(l->types, SCALAR_UINT), length}, expr->type);
}

static Id operation(Lowerer *l, const Expr *expr)
{
    if (expr->kind == EXPR_CONVERT && lower_is_widened(l, expr->operands[0]->type))
        return lower_widening(l, expr);
    if (is_nonuniform_resource(expr))
        return place_load(l, lower_place(l, expr));
    Operand operand = {expr->operands[0]->type, lower_value(l, expr->operands[0])};
    l->b->at = expr->at;
    return expr->kind == EXPR_CONVERT ? lower_convert(l, operand, expr->type) : lower_unary(l, expr, operand.id);
}

static Id dispatch(Lowerer *l, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_CONSTANT:
        if (expr->type->kind == TYPE_REFERENCE)
            return SPIRV_OP(l->b, SpvOpConvertUToPtr, lower_type(l, expr->type),
                            lower_values(l, type_scalar(l->types, SCALAR_UINT64), expr->values));
        return lower_values(l, expr->type, expr->values);
    case EXPR_NULL:
        return SPIRV_CONSTANT(l->b, SpvOpConstantNull, lower_type(l, expr->type));
    case EXPR_STRING:
        return spirv_string(l->b, expr->string);
    case EXPR_FUNCTION:
        return lower_function_id(l, expr->function);
    case EXPR_LENGTH:
        return length(l, expr);
    case EXPR_CONVERT:
    case EXPR_UNARY:
        return operation(l, expr);
    case EXPR_CONSTRUCT:
        return lower_construct(l, expr);
    case EXPR_BINARY:
        return binary_chain(l, expr);
    case EXPR_SELECT:
        return selection(l, expr);
    case EXPR_ASSIGN:
        return assignment(l, expr);
    case EXPR_CALL:
        return expr->function->qualifiers.intrinsics ? lower_intrinsic_call(l, expr) : lower_call(l, expr);
    case EXPR_BUILTIN:
        return lower_builtin(l, expr);
    default:
        return place_load(l, lower_place(l, expr));
    }
}

Id lower_value(Lowerer *l, const Expr *expr)
{
    Id bound = spirv_bound(l->b);
    l->b->at = expr->at;
    Id id = dispatch(l, expr);
    return id >= bound && expr->kind != EXPR_ASSIGN ? mark_precision(l, expr, id) : id;
}

void lower_effects(Lowerer *l, const Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN && expr->op == OP_NONE)
        place_assign(l, lower_place(l, expr->operands[0]), expr->operands[1]);
    else if (expr->kind == EXPR_VARIABLE || expr_is_access(expr))
        lower_place(l, expr);
    else
        lower_value(l, expr);
}
