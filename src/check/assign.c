/* Assignments and increments (GLSL 5.8). */
#include "check/expressions.h"

bool require_copyable(Checker *c, Location at, const Type *type)
{
    if (type_is_basic(type))
        return true;
    if ((type->holds & HOLDS_OPAQUE && !check_is_bindless(c, type)) || type_is_block(type_without_arrays(type)))
        return check_that(c, false, at, "%T cannot be used as a whole here", type);
    if (type->holds & HOLDS_UNSIZED)
        return check_that(c, false, at, "%T needs a size before it is used as a whole", type);
    return (!(type->holds & HOLDS_ARRAY) || check_require(c, at, FEATURE_ARRAY_VALUES)) &&
           require_arithmetic(c, at, type);
}

static Expr *assignment(Checker *c, Location at, Operator op, Expr *target, Expr *value)
{
    Expr *expr = expr_new(c->arena, EXPR_ASSIGN, at, target->type, (Expr *[]){target, value}, 2);
    expr->op = (uint8_t)op;
    expr->flags |= HAS_EFFECTS;
    if (op == OP_NONE)
        expr->precision = target->precision;
    return fold(c, expr);
}

static Expr *compound_assignment(Checker *c, Location at, Operator op, Expr *target, Expr *value)
{
    Expr *left = target, *right = value;
    const Type *type = operator_type(c, at, op, &left, &right);
    if (type == target->type && left == target)
        return assignment(c, at, op, target, right);
    if (type) {
        check_error(c, at, "'%s=' would assign %T to %T", operator_spelling(op), type, target->type);
        suggest_literal(c, value, (ScalarId)target->type->scalar);
    }
    return c->error;
}

Expr *expr_assign(Checker *c, Location at, Operator op, Expr *target, Expr *value)
{
    if (c->open_intrinsics && op == OP_NONE && target->kind == EXPR_NAME)
        return expr_new(c->arena, EXPR_ASSIGN, at, c->types->none, (Expr *[]){target, value}, 2);
    target = expr_operand(c, target);
    value = expr_value(c, value);
    if (expr_is_error(target) || !expr_check_writable(c, at, target) || expr_is_error(value) ||
        !require_copyable(c, at, target->type))
        return c->error;
    if (op != OP_NONE)
        return compound_assignment(c, at, op, target, value);
    value = expr_convert(c, value, target->type);
    return expr_is_error(value) ? value : assignment(c, at, op, target, value);
}

Expr *expr_increment(Checker *c, Location at, Operator op, Expr *target, unsigned flags)
{
    target = expr_value(c, target);
    const Type *type = target->type;
    if (type_is_error(type) || !expr_check_writable(c, at, target) || !require_arithmetic(c, at, type))
        return c->error;
    bool is_reference = type->kind == TYPE_REFERENCE;
    if (!is_reference &&
        (!type_is_basic(type) || type->scalar == SCALAR_BOOL || scalars[type->scalar].is_conversion_only))
        return check_error(c, at, "'%s' cannot be applied to %T", op == OP_ADD ? "++" : "--", type);
    Value one = type_is_float(type) ? (Value){.real = 1} : (Value){.integer = 1};
    Expr *expr = compound_assignment(c, at, op, target,
                                     expr_scalar(c, at, is_reference ? SCALAR_INT : (ScalarId)type->scalar, one));
    if (!expr_is_error(expr))
        expr->flags |= flags & IS_POSTFIX;
    return expr;
}
