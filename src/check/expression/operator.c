/* The operators that do not assign (GLSL 5.9).
 *
 * Operands are converted to a common scalar, but keep their shapes: lowering spreads a scalar over a vector. A static
 * function whose name ends in _type gives a result's type, or null if the operands do not suit, and reports nothing. */
#include "check/expression/expression.h"
#include "check/expression/internal.h"

/* Kinds of binary operator */

static bool is_additive(Operator op)
{
    return op == OP_ADD || op == OP_SUBTRACT;
}

/* The four that apply to floats. */
static bool is_float_arithmetic(Operator op)
{
    return is_additive(op) || op == OP_MULTIPLY || op == OP_DIVIDE;
}

static bool is_shift(Operator op)
{
    return op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT;
}

static bool is_only_for_integers(Operator op)
{
    bool is_bitwise = op == OP_BIT_AND || op == OP_BIT_OR || op == OP_BIT_XOR;
    return is_bitwise || is_shift(op) || op == OP_REMAINDER;
}

static bool is_equality(Operator op)
{
    return op == OP_EQUAL || op == OP_NOT_EQUAL;
}

static bool is_logical(Operator op)
{
    return op == OP_AND || op == OP_OR || op == OP_XOR;
}

/* Kinds of operand */

static bool has_arithmetic(const Type *type)
{
    return (type_is_float(type) || type_is_integer(type)) && !scalars[type->scalar].is_conversion_only;
}

/* A cooperative matrix of integers has no operators on bits. */
static bool has_bit_operators(const Type *type)
{
    return type_is_integer(type) && type->kind != TYPE_COOPERATIVE;
}

static bool converts_implicitly(const Type *type)
{
    return type_is_basic(type) || type_is_general_long_vector(type);
}

static bool has_equality(const Type *type)
{
    if (type->kind == TYPE_VOID || type->kind == TYPE_OPAQUE)
        return false;
    if (type->holds & (HOLDS_COOPERATIVE | HOLDS_SEALED | HOLDS_REFERENCE | HOLDS_SPECIALIZED))
        return false;

    for (unsigned scalar = 0; scalar < SCALAR_COUNT; scalar++)
        if (type->holds >> scalar & 1 && scalars[scalar].is_conversion_only)
            return false;
    return true;
}

/* A scalar can only multiply a cooperative vector. */
static bool is_cooperative_with_scalar(const Type *a, const Type *b)
{
    return (a->holds | b->holds) & HOLDS_COOPERATIVE && (a->kind == TYPE_SCALAR || b->kind == TYPE_SCALAR);
}

/* Unary operators */

static bool suits_unary(Operator op, const Type *type)
{
    if (op == OP_NOT)
        return type_is_scalar_of(type, SCALAR_BOOL);
    if (op == OP_COMPLEMENT)
        return has_bit_operators(type);
    return has_arithmetic(type);
}

Expr *expr_unary(Checker *c, Location at, Operator op, Expr *operand)
{
    operand = expr_value(c, operand);
    if (expr_is_error(operand))
        return c->error;
    if (op != OP_PLUS && !require_arithmetic(c, at, operand->type))
        return c->error;

    /* A negative literal is written as a negation, so even a float that has no operators allows this one. */
    bool negates_float_constant = op == OP_NEGATE && expr_is_constant(operand) && type_is_float(operand->type);
    if (!suits_unary(op, operand->type) && !negates_float_constant)
        return check_error(c, at, "'%s' cannot be applied to %T", operator_spelling(op), operand->type);
    if (op == OP_COMPLEMENT && !check_require(c, at, FEATURE_INTEGER_OPERATORS))
        return c->error;

    Expr *expr = expr_new(c->arena, EXPR_UNARY, at, operand->type, &operand, 1);
    expr->op = (uint8_t)op;
    expr = fold(c, expr);
    if (negates_float_constant)
        expr->flags |= operand->flags & IS_LITERAL;
    return expr;
}

/* Binary operators */

/* Converts one operand to the other's scalar, if that is implicit. Returns whether they then have the same one. */
static bool unify_scalars(Checker *c, Expr **left, Expr **right)
{
    ScalarId left_scalar = (ScalarId)(*left)->type->scalar;
    ScalarId right_scalar = (ScalarId)(*right)->type->scalar;
    if (left_scalar == right_scalar)
        return true;

    if (converts_implicitly((*right)->type) && scalar_converts(c, right_scalar, left_scalar))
        *right = expr_convert_scalars(c, *right, left_scalar, 0);
    else if (converts_implicitly((*left)->type) && scalar_converts(c, left_scalar, right_scalar))
        *left = expr_convert_scalars(c, *left, right_scalar, 0);
    return (*left)->type->scalar == (*right)->type->scalar;
}

/* Like unify_scalars, but returns whether the whole types are then the same. */
static bool unify_types(Checker *c, Expr **left, Expr **right)
{
    if (converts_implicitly((*left)->type) && converts_implicitly((*right)->type))
        unify_scalars(c, left, right);
    return (*left)->type == (*right)->type;
}

/* The operands have the same shape, or one is a scalar that goes with each component of the other. */
static const Type *componentwise_type(const Type *left, const Type *right)
{
    if (left == right || right->kind == TYPE_SCALAR)
        return left;
    return left->kind == TYPE_SCALAR ? right : NULL;
}

/* A product of linear algebra. A vector on the left is a row, and on the right a column. */
static const Type *product_type(Checker *c, const Type *left, const Type *right)
{
    ScalarId scalar = (ScalarId)left->scalar;
    if (left->kind == TYPE_VECTOR)
        return left->rows == right->rows ? type_vector(c->types, scalar, right->columns) : NULL;
    return left->columns == right->rows ? type_numeric(c->types, scalar, left->rows, right->columns) : NULL;
}

/* Two cooperative matrices of one type combine by components, and one can be multiplied by a scalar. */
static const Type *cooperative_type(Operator op, const Type *left, const Type *right)
{
    if (!is_float_arithmetic(op))
        return NULL;
    if (left != right)
        return op == OP_MULTIPLY ? componentwise_type(left, right) : NULL;

    /* Only the KHR matrices multiply by components. */
    if (op == OP_MULTIPLY && type_is_opaque_of(left, OPAQUE_COOPMAT_NV))
        return NULL;
    return left;
}

/* The arithmetic and bitwise operators, other than shifts. */
static const Type *arithmetic_type(Checker *c, Operator op, Expr **left, Expr **right)
{
    if (type_scalar_kind((*left)->type) == KIND_NONE || type_scalar_kind((*right)->type) == KIND_NONE)
        return NULL;
    if (!unify_scalars(c, left, right))
        return NULL;

    const Type *a = (*left)->type, *b = (*right)->type;
    if (!has_arithmetic(a))
        return NULL;
    if (a->kind == TYPE_COOPERATIVE || b->kind == TYPE_COOPERATIVE)
        return cooperative_type(op, a, b);
    bool has_long_vector = (a->holds | b->holds) & HOLDS_LONG_VECTOR;
    if (!has_long_vector && operator_is_linear_product(op, a, b))
        return product_type(c, a, b);
    if (!is_float_arithmetic(op) && !type_is_integer(a))
        return NULL;
    if (op != OP_MULTIPLY && is_cooperative_with_scalar(a, b))
        return NULL;
    return componentwise_type(a, b);
}

/* A shift's operands may be different integers, and neither is converted. */
static const Type *shift_type(const Type *value, const Type *count)
{
    if (!has_bit_operators(value) || !has_bit_operators(count) || is_cooperative_with_scalar(value, count))
        return NULL;
    if ((value->holds | count->holds) & HOLDS_LONG_VECTOR) {
        bool is_alike = value->traits == count->traits && type_has_same_long_size(value, count);
        return is_alike || count->kind == TYPE_SCALAR ? value : NULL;
    }
    return count->rows == 1 || count->rows == value->rows ? value : NULL;
}

/* GL_EXT_buffer_reference2: a reference moves by whole blocks, and two references differ by a number of blocks. */
static const Type *reference_type(Checker *c, Operator op, Expr **left, Expr **right)
{
    bool is_on_left = (*left)->type->kind == TYPE_REFERENCE;
    const Type *reference = is_on_left ? (*left)->type : (*right)->type;
    Expr **other = is_on_left ? right : left;

    /* A block that is only declared so far has no members. */
    const Type *block = reference->element;
    bool has_size = block->length > 0 && !(block->holds & HOLDS_UNSIZED);
    if (!has_size)
        return NULL;
    if (op == OP_SUBTRACT && (*other)->type == reference)
        return type_scalar(c->types, SCALAR_INT64);

    bool is_move = op == OP_ADD || (op == OP_SUBTRACT && is_on_left);
    if (!is_move || !type_is_integer_scalar((*other)->type))
        return NULL;

    *other = expr_convert_scalars(c, *other, SCALAR_INT64, IS_EXPLICIT);
    return reference;
}

/* Whether a logical, equality or relational operator applies to the operands. */
static bool suits_predicate(Checker *c, Operator op, Expr **left, Expr **right)
{
    if (is_logical(op))
        return type_is_scalar_of((*left)->type, SCALAR_BOOL) && type_is_scalar_of((*right)->type, SCALAR_BOOL);
    if (!is_equality(op) && (*left)->type->kind != TYPE_SCALAR)
        return false;
    if (!unify_types(c, left, right))
        return false;

    return is_equality(op) ? has_equality((*left)->type) : has_arithmetic((*left)->type);
}

static bool has_reference(const Expr *left, const Expr *right)
{
    return left->type->kind == TYPE_REFERENCE || right->type->kind == TYPE_REFERENCE;
}

static const Type *result_type(Checker *c, Operator op, Expr **left, Expr **right)
{
    if (is_logical(op) || operator_compares(op))
        return suits_predicate(c, op, left, right) ? type_scalar(c->types, SCALAR_BOOL) : NULL;
    if (has_reference(*left, *right))
        return reference_type(c, op, left, right);
    if (is_shift(op))
        return shift_type((*left)->type, (*right)->type);
    return arithmetic_type(c, op, left, right);
}

/* Returns whether the fixes of its notes change an operand, which they then have. */
static bool report_mismatch(Checker *c, Location at, const char *spelling, Expr **left, Expr **right)
{
    Expr *written_left = *left, *written_right = *right;
    check_error(c, at, "'%s' cannot be applied to %T and %T", spelling, written_left->type, written_right->type);

    *right = suggest_literals(c, written_right, (ScalarId)written_left->type->scalar);
    *left = suggest_literals(c, written_left, (ScalarId)written_right->type->scalar);
    return *left != written_left || *right != written_right;
}

/* Reports an operator that the version or the extensions do not give to such operands. */
static bool require_operator(Checker *c, Location at, Operator op, const Expr *left, const Expr *right)
{
    if (is_additive(op) && has_reference(left, right))
        return check_require(c, at, FEATURE_REFERENCE_ARITHMETIC);
    if (is_only_for_integers(op))
        return check_require(c, at, FEATURE_INTEGER_OPERATORS);
    if (is_equality(op))
        return require_copyable(c, at, left->type);
    return true;
}

const Type *operator_type(Checker *c, Location at, Operator op, Expr **left, Expr **right)
{
    if (!require_operator(c, at, op, *left, *right))
        return NULL;

    Expr *written_left = *left, *written_right = *right;
    const Type *type = result_type(c, op, left, right);
    if (type) {
        bool is_cooperative_remainder = op == OP_REMAINDER && type->holds & HOLDS_COOPERATIVE;
        CHECK_PORTABLE(c, !is_cooperative_remainder, at, "a cooperative vector has no '%%'");
        return type;
    }

    /* A message names the operands as they were written, before any conversion. */
    *left = written_left;
    *right = written_right;
    return report_mismatch(c, at, operator_spelling(op), left, right) ? result_type(c, op, left, right) : NULL;
}

Expr *expr_binary(Checker *c, Location at, Operator op, Expr *left, Expr *right)
{
    left = expr_value(c, left);
    right = expr_value(c, right);

    uint32_t holds = left->type->holds | right->type->holds;
    if (holds & HOLDS_ERROR)
        return c->error;
    if (holds & SCALARS_SMALL) {
        if (!require_arithmetic(c, at, left->type) || !require_arithmetic(c, at, right->type))
            return c->error;
    }

    const Type *type = operator_type(c, at, op, &left, &right);
    if (!type)
        return c->error;

    Expr *expr = expr_new(c->arena, EXPR_BINARY, at, type, (Expr *[]){left, right}, 2);
    expr->op = (uint8_t)op;
    if (is_shift(op))
        expr->precision = left->precision;
    return fold(c, expr);
}

/* The comma and ?: */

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

    /* Only ESSL 1.00 (5.10) counts a sequence of constants as a constant. */
    if (expr_is_constant(left) && expr_is_constant(right) && check_has(c, FEATURE_CONSTANT_SEQUENCES))
        return right;
    return fold(c, expr);
}

Expr *expr_condition(Checker *c, Expr *value)
{
    value = expr_tolerated_value(c, value);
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

    if (!unify_types(c, &if_true, &if_false)) {
        bool is_mended = report_mismatch(c, at, "?:", &if_true, &if_false) && if_true->type == if_false->type;
        if (!is_mended)
            return c->error;
    }
    if (!require_copyable(c, at, if_true->type))
        return c->error;

    Expr *expr = expr_new(c->arena, EXPR_SELECT, at, if_true->type, (Expr *[]){condition, if_true, if_false}, 3);
    expr_set_precision(expr, MAX(if_true->precision, if_false->precision));
    return fold(c, expr);
}
