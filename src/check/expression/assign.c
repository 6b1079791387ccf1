/* Assignments and increments (GLSL 5.8). An increment is a compound assignment of 1. */
#include "check/expression/expression.h"
#include "check/expression/internal.h"

#include <assert.h>

bool require_copyable(Checker *c, Location at, const Type *type)
{
    if (type_is_basic(type))
        return true;

    bool holds_handles = type->holds & HOLDS_OPAQUE && !check_is_bindless(c, type);
    if (holds_handles || type_is_block(type_without_arrays(type)))
        return check_fail(c, at, "%T cannot be used as a whole here", type);
    if (type->holds & HOLDS_UNSIZED)
        return check_fail(c, at, "%T needs a size before it is used as a whole", type);
    if (type->holds & HOLDS_ARRAY && !check_require(c, at, FEATURE_ARRAY_VALUES))
        return false;

    return require_arithmetic(c, at, type);
}

bool require_fixed_size(Checker *c, Location at, const Type *type)
{
    if (type->holds & HOLDS_SPECIALIZED)
        return check_fail(c, at, "%T has a size that is a specialization constant, and cannot be copied as a whole",
                          type);
    return true;
}

static Expr *new_assignment(Checker *c, Location at, Operator op, Expr *target, Expr *value)
{
    Expr *expr = expr_new(c->arena, EXPR_ASSIGN, at, target->type, (Expr *[]){target, value}, 2);
    expr->op = (uint8_t)op;
    expr->flags |= HAS_EFFECTS;
    if (op == OP_NONE)
        expr->precision = target->precision;
    return fold(c, expr);
}

/* `target op= value` is allowed if `target op value` has the target's type without converting the target. */
static Expr *compound_assignment(Checker *c, Location at, Operator op, Expr *target, Expr *value)
{
    Expr *left = target, *right = value;
    const Type *type = operator_type(c, at, op, &left, &right);
    if (!type)
        return c->error;

    if (type != target->type || left != target) {
        check_error(c, at, "'%s=' would assign %T to %T", operator_spelling(op), type, target->type);
        suggest_literals(c, value, (ScalarId)target->type->scalar);
        return c->error;
    }
    return new_assignment(c, at, op, target, right);
}

Expr *expr_assign(Checker *c, Location at, Operator op, Expr *target, Expr *value)
{
    /* Inside spirv_*(...), `id = 3` is a setting, which intrinsic_close takes apart. */
    if (c->open_intrinsics && op == OP_NONE && target->kind == EXPR_NAME)
        return expr_new(c->arena, EXPR_ASSIGN, at, c->types->none, (Expr *[]){target, value}, 2);

    target = expr_operand(c, target);
    value = expr_value(c, value);
    if (expr_is_error(target) || !expr_check_writable(c, at, target))
        return c->error;
    if (expr_is_error(value) || !require_copyable(c, at, target->type))
        return c->error;

    if (op != OP_NONE) {
        CHECK_PORTABLE(c, !expr_is_writeonly(target), target->at, "this reads what is writeonly");
        return compound_assignment(c, at, op, target, value);
    }
    if (!require_fixed_size(c, at, target->type))
        return c->error;

    value = expr_convert(c, value, target->type);
    if (expr_is_error(value))
        return value;
    return new_assignment(c, at, op, target, value);
}

static bool can_increment(const Type *type)
{
    if (type->kind == TYPE_REFERENCE)
        return true;
    bool has_components = type_is_basic(type) || type->kind == TYPE_LONG_VECTOR;
    return has_components && type->scalar != SCALAR_BOOL && !scalars[type->scalar].is_conversion_only;
}

/* The 1 by which a value of this type is incremented. */
static Expr *one_for(Checker *c, Location at, const Type *type)
{
    ScalarId scalar = type->kind == TYPE_REFERENCE ? SCALAR_INT : (ScalarId)type->scalar;
    Value one = type_is_float(type) ? (Value){.real = 1} : (Value){.integer = 1};
    Expr *step = expr_scalar(c, at, scalar, one);

    /* No scalar can be added to a cooperative vector. */
    return type->holds & HOLDS_COOPERATIVE ? expr_construct(c, at, type, (Exprs){.items = &step, .count = 1}) : step;
}

Expr *expr_increment(Checker *c, Location at, Operator op, Expr *target, unsigned flags)
{
    assert(op == OP_ADD || op == OP_SUBTRACT);
    target = expr_value(c, target);
    const Type *type = target->type;
    if (type_is_error(type) || !expr_check_writable(c, at, target))
        return c->error;
    if (!require_arithmetic(c, at, type))
        return c->error;
    if (!can_increment(type))
        return check_error(c, at, "'%s' cannot be applied to %T", op == OP_ADD ? "++" : "--", type);

    Expr *expr = compound_assignment(c, at, op, target, one_for(c, at, type));
    if (!expr_is_error(expr))
        expr->flags |= flags & IS_POSTFIX;
    return expr;
}
