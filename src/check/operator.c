/* The operators that do not assign (GLSL 5.9). An operand keeps its shape: lowering spreads a scalar over a vector. */
#include "check/expressions.h"

static bool has_arithmetic(const Type *type)
{
    return (type_is_float(type) || type_is_integer(type)) && !scalars[type->scalar].is_conversion_only;
}

static bool suits_unary(Operator op, const Type *type)
{
    if (op == OP_NOT)
        return type_is_scalar_of(type, SCALAR_BOOL);
    return op == OP_COMPLEMENT ? type_is_integer(type) && type_is_basic(type) : has_arithmetic(type);
}

Expr *expr_unary(Checker *c, Location at, Operator op, Expr *operand)
{
    operand = expr_value(c, operand);
    if (expr_is_error(operand) || (op != OP_PLUS && !require_arithmetic(c, at, operand->type)))
        return c->error;
    bool negates_literal = op == OP_NEGATE && expr_is_constant(operand) && type_is_float(operand->type);
    if (!suits_unary(op, operand->type) && !negates_literal)
        return check_error(c, at, "'%s' cannot be applied to %T", operator_spelling(op), operand->type);
    if (op == OP_COMPLEMENT && !check_require(c, at, FEATURE_INTEGER_OPERATORS))
        return c->error;
    Expr *expr = expr_new(c->arena, EXPR_UNARY, at, operand->type, &operand, 1);
    expr->op = (uint8_t)op;
    expr = fold(c, expr);
    if (negates_literal)
        expr->flags |= operand->flags & (IS_INEXACT | IS_LITERAL);
    return expr;
}

/* Gives two operands the same components, if one converts to the other. */
static bool unify_scalars(Checker *c, Expr **left, Expr **right)
{
    ScalarId a = (ScalarId)(*left)->type->scalar, b = (ScalarId)(*right)->type->scalar;
    if (a == b)
        return true;
    if (type_is_basic((*right)->type) && scalar_converts(c, b, a))
        *right = expr_convert_scalars(c, *right, a, 0);
    else if (type_is_basic((*left)->type) && scalar_converts(c, a, b))
        *left = expr_convert_scalars(c, *left, b, 0);
    return (*left)->type->scalar == (*right)->type->scalar;
}

static bool unify(Checker *c, Expr **left, Expr **right)
{
    if (type_is_basic((*left)->type) && type_is_basic((*right)->type))
        unify_scalars(c, left, right);
    return (*left)->type == (*right)->type;
}

static const Type *componentwise_type(const Type *a, const Type *b)
{
    return a == b || b->kind == TYPE_SCALAR ? a : a->kind == TYPE_SCALAR ? b : NULL;
}

static const Type *product_type(Checker *c, const Type *a, const Type *b)
{
    if (a->kind == TYPE_VECTOR)
        return a->rows == b->rows ? type_vector(c->types, (ScalarId)a->scalar, b->columns) : NULL;
    return a->columns == b->rows ? type_numeric(c->types, (ScalarId)a->scalar, a->rows, b->columns) : NULL;
}

static const Type *arithmetic_type(Checker *c, Operator op, Expr **left, Expr **right)
{
    if (!type_scalar_kind((*left)->type) || !type_scalar_kind((*right)->type) || !unify_scalars(c, left, right) ||
        !has_arithmetic((*left)->type))
        return NULL;
    const Type *a = (*left)->type, *b = (*right)->type;
    if (op == OP_MULTIPLY && a == b && type_is_opaque_of(a, OPAQUE_COOPMAT_NV))
        return NULL; /* only the KHR matrices multiply by components */
    if (a->kind == TYPE_COOPERATIVE || b->kind == TYPE_COOPERATIVE)
        return op <= OP_DIVIDE && (a == b || op == OP_MULTIPLY) ? componentwise_type(a, b) : NULL;
    if (operator_is_linear_product(op, a, b))
        return product_type(c, a, b);
    return op <= OP_DIVIDE || type_is_integer(a) ? componentwise_type(a, b) : NULL;
}

static const Type *shift_type(const Type *a, const Type *b)
{
    bool are_integers = type_is_integer(a) && type_is_integer(b) && type_is_basic(a) && type_is_basic(b);
    return are_integers && (b->rows == 1 || b->rows == a->rows) ? a : NULL;
}

/* GL_EXT_buffer_reference2: a reference moves by whole blocks, and two differ by a number of them. */
static const Type *reference_type(Checker *c, Operator op, Expr **left, Expr **right)
{
    bool is_left = (*left)->type->kind == TYPE_REFERENCE;
    const Type *reference = (*(is_left ? left : right))->type;
    Expr **other = is_left ? right : left;
    if (reference->element->holds & HOLDS_UNSIZED || reference->element->length == 0)
        return NULL;
    if (op == OP_SUBTRACT && (*other)->type == reference)
        return type_scalar(c->types, SCALAR_INT64);
    if ((*other)->type->kind != TYPE_SCALAR || !type_is_integer((*other)->type) ||
        (op != OP_ADD && !(op == OP_SUBTRACT && is_left)))
        return NULL;
    *other = expr_convert_scalars(c, *other, SCALAR_INT64, IS_EXPLICIT);
    return reference;
}

static const Type *result_type(Checker *c, Operator op, Expr **left, Expr **right)
{
    const Type *a = (*left)->type, *b = (*right)->type, *boolean = type_scalar(c->types, SCALAR_BOOL);
    if (op >= OP_AND)
        return a == boolean && b == boolean ? boolean : NULL;
    if (op == OP_EQUAL || op == OP_NOT_EQUAL)
        return unify(c, left, right) && a->kind != TYPE_VOID && a->kind != TYPE_OPAQUE &&
                       !(a->holds & (HOLDS_COOPERATIVE | HOLDS_REFERENCE | HOLDS_SPECIALIZED)) &&
                       !scalars[(*left)->type->scalar].is_conversion_only
                   ? boolean
                   : NULL;
    if (operator_compares(op))
        return a->kind == TYPE_SCALAR && unify(c, left, right) && has_arithmetic((*left)->type) ? boolean : NULL;
    if (a->kind == TYPE_REFERENCE || b->kind == TYPE_REFERENCE)
        return reference_type(c, op, left, right);
    return op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT ? shift_type(a, b) : arithmetic_type(c, op, left, right);
}

static void report_mismatch(Checker *c, Location at, const char *spelling, const Expr *left, const Expr *right)
{
    check_error(c, at, "'%s' cannot be applied to %T and %T", spelling, left->type, right->type);
    suggest_literal(c, right, (ScalarId)left->type->scalar);
    suggest_literal(c, left, (ScalarId)right->type->scalar);
}

const Type *operator_type(Checker *c, Location at, Operator op, Expr **left, Expr **right)
{
    const Expr *a = *left, *b = *right;
    if (op >= OP_REMAINDER && op <= OP_BIT_XOR && !check_require(c, at, FEATURE_INTEGER_OPERATORS))
        return NULL;
    if ((op == OP_EQUAL || op == OP_NOT_EQUAL) && !require_copyable(c, at, a->type))
        return NULL;
    if ((a->type->kind == TYPE_REFERENCE || b->type->kind == TYPE_REFERENCE) && op <= OP_SUBTRACT &&
        !check_require(c, at, FEATURE_REFERENCE_ARITHMETIC))
        return NULL;
    const Type *type = result_type(c, op, left, right);
    if (!type)
        report_mismatch(c, at, operator_spelling(op), a, b);
    return type;
}

Expr *expr_binary(Checker *c, Location at, Operator op, Expr *left, Expr *right)
{
    left = expr_value(c, left);
    right = expr_value(c, right);
    uint32_t holds = left->type->holds | right->type->holds;
    if (holds & HOLDS_ERROR ||
        (holds & SCALARS_SMALL && (!require_arithmetic(c, at, left->type) || !require_arithmetic(c, at, right->type))))
        return c->error;
    const Type *type = operator_type(c, at, op, &left, &right);
    if (!type)
        return c->error;
    Expr *expr = expr_new(c->arena, EXPR_BINARY, at, type, (Expr *[]){left, right}, 2);
    expr->op = (uint8_t)op;
    if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT)
        expr->precision = left->precision;
    return fold(c, expr);
}

Expr *expr_comma(Checker *c, Location at, Expr *left, Expr *right)
{
    left = expr_operand(c, left);
    right = expr_value(c, right);
    if (expr_is_error(left) || expr_is_error(right))
        return c->error;
    if (right->type->holds & (HOLDS_OPAQUE | HOLDS_UNSIZED))
        return check_error(c, at, "',' cannot yield %T", right->type);
    Expr *expr = expr_new(c->arena, EXPR_BINARY, at, right->type, (Expr *[]){left, right}, 2);
    expr->op = OP_COMMA;
    expr->precision = right->precision;
    return fold(c, expr);
}

Expr *expr_condition(Checker *c, Expr *value)
{
    value = expr_value(c, value);
    if (expr_is_error(value) || type_is_scalar_of(value->type, SCALAR_BOOL))
        return value;
    return check_error(c, value->at, "a condition must be a bool, not %T", value->type);
}

Expr *expr_select(Checker *c, Location at, Expr *condition, Expr *if_true, Expr *if_false)
{
    condition = expr_condition(c, condition);
    if_true = expr_value(c, if_true);
    if_false = expr_value(c, if_false);
    if (expr_is_error(condition) || expr_is_error(if_true) || expr_is_error(if_false))
        return c->error;
    if (!unify(c, &if_true, &if_false)) {
        report_mismatch(c, at, "?:", if_true, if_false);
        return c->error;
    }
    if (!require_copyable(c, at, if_true->type))
        return c->error;
    Expr *expr = expr_new(c->arena, EXPR_SELECT, at, if_true->type, (Expr *[]){condition, if_true, if_false}, 3);
    expr->precision = MAX(if_true->precision, if_false->precision) & 3;
    return fold(c, expr);
}
