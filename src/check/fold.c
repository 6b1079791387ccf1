/* Constant folding. A constant always holds a value of its own type: each step is worked in double or in 64 bits, and
 * rounded or wrapped before the next. For + - * / that gives the correctly rounded half or float, since a double has
 * more than twice their digits. */
#include "check/expressions.h"
#include "tree/layout.h"

#include <math.h>

Value value_fit(ScalarId scalar, Value value)
{
    if (scalars[scalar].kind == KIND_FLOAT)
        return (Value){.real = float_round(scalars[scalar].format, value.real)};
    return value_decode(scalar, value.bits);
}

/* Out of range the result is undefined; this saturates, as most devices do. A negative number wraps to an unsigned. */
static Value float_to_integer(ScalarId to, double real)
{
    double half_range = ldexp(1, scalars[to].width - 1);
    uint64_t greatest = UINT64_MAX >> (64 - scalars[to].width + (scalars[to].kind == KIND_INT));
    if (isnan(real))
        return (Value){0};
    if (real < 0)
        return value_fit(to, (Value){.integer = (int64_t)fmax(real, -half_range)});
    return (Value){.bits = real >= (double)greatest ? greatest : (uint64_t)real};
}

static Value convert(ScalarId from, ScalarId to, Value value)
{
    bool is_float = scalars[from].kind == KIND_FLOAT, is_negative = scalars[from].kind == KIND_INT && value.integer < 0;
    if (to == SCALAR_BOOL)
        return (Value){.bits = is_float ? value.real != 0 : value.bits != 0};
    if (is_float == (scalars[to].kind == KIND_FLOAT))
        return value_fit(to, value);
    if (is_float)
        return float_to_integer(to, value.real);
    return (Value){.real = float_from_integer(scalars[to].format, is_negative ? -value.bits : value.bits, is_negative)};
}

static double real_operation(Operator op, double a, double b)
{
    return op == OP_ADD ? a + b : op == OP_SUBTRACT ? a - b : op == OP_MULTIPLY ? a * b : a / b;
}

/* Dividing by zero is undefined; it gives the type's extreme value here, and a remainder gives the dividend. */
static uint64_t divide(Operator op, const Scalar *scalar, Value a, Value b)
{
    bool is_signed = scalar->kind == KIND_INT;
    if (b.bits == 0)
        return op == OP_REMAINDER ? a.bits : is_signed ? (1ULL << (scalar->width - 1)) - (a.integer >= 0) : UINT64_MAX;
    if (!is_signed)
        return op == OP_DIVIDE ? a.bits / b.bits : a.bits % b.bits;
    if (b.integer == -1)
        return op == OP_DIVIDE ? -a.bits : 0;
    return (uint64_t)(op == OP_DIVIDE ? a.integer / b.integer : a.integer % b.integer);
}

static uint64_t integer_operation(Operator op, const Scalar *scalar, Value a, Value b)
{
    unsigned shift = (unsigned)b.bits & (MAX(scalar->width, 32U) - 1);
    switch (op) {
    case OP_ADD:
        return a.bits + b.bits;
    case OP_SUBTRACT:
        return a.bits - b.bits;
    case OP_MULTIPLY:
        return a.bits * b.bits;
    case OP_SHIFT_LEFT:
        return a.bits << shift;
    case OP_SHIFT_RIGHT:
        return scalar->kind == KIND_INT ? (uint64_t)(a.integer >> shift) : a.bits >> shift;
    case OP_BIT_AND:
    case OP_AND:
        return a.bits & b.bits;
    case OP_BIT_OR:
    case OP_OR:
        return a.bits | b.bits;
    case OP_BIT_XOR:
    case OP_XOR:
        return a.bits ^ b.bits;
    default:
        return divide(op, scalar, a, b);
    }
}

bool value_compare(Operator op, ScalarId scalar, Value a, Value b)
{
    ScalarKind kind = (ScalarKind)scalars[scalar].kind;
    bool is_less = kind == KIND_FLOAT ? a.real < b.real : kind == KIND_INT ? a.integer < b.integer : a.bits < b.bits;
    bool is_equal = kind == KIND_FLOAT ? a.real == b.real : a.bits == b.bits;
    if (op == OP_GREATER || op == OP_GREATER_EQUAL)
        return value_compare(op == OP_GREATER ? OP_LESS : OP_LESS_EQUAL, scalar, b, a);
    return op == OP_LESS ? is_less : op == OP_LESS_EQUAL ? is_less || is_equal : is_equal == (op == OP_EQUAL);
}

static uint32_t part_start(const Type *type, uint32_t index)
{
    return type->kind == TYPE_STRUCT ? type->structure->members[index].component : index * type->element->components;
}

static bool are_equal(const Type *type, const Value *a, const Value *b)
{
    if (type->kind == TYPE_SCALAR)
        return value_compare(OP_EQUAL, (ScalarId)type->scalar, *a, *b);
    for (uint32_t i = 0; i < type->length; i++)
        if (!are_equal(type_part(type, i), a + part_start(type, i), b + part_start(type, i)))
            return false;
    return true;
}

/* A vector on the left is a row. */
static void multiply_matrices(const Expr *left, const Expr *right, Value *result)
{
    unsigned rows = left->type->kind == TYPE_VECTOR ? 1 : left->type->rows, inner = right->type->rows;
    for (unsigned column = 0; column < right->type->columns; column++) {
        for (unsigned row = 0; row < rows; row++) {
            double sum = -0.0;
            for (unsigned k = 0; k < inner; k++)
                sum += left->values[k * rows + row].real * right->values[column * inner + k].real;
            result[column * rows + row] = value_fit((ScalarId)left->type->scalar, (Value){.real = sum});
        }
    }
}

static void fold_binary(const Expr *expr, Value *result)
{
    const Expr *left = expr->operands[0], *right = expr->operands[1];
    Operator op = (Operator)expr->op;
    ScalarId scalar = (ScalarId)left->type->scalar;
    if (op == OP_EQUAL || op == OP_NOT_EQUAL) {
        result->bits = are_equal(left->type, left->values, right->values) == (op == OP_EQUAL);
    } else if (operator_compares(op)) {
        result->bits = value_compare(op, scalar, left->values[0], right->values[0]);
    } else if (operator_is_linear_product(op, left->type, right->type)) {
        multiply_matrices(left, right, result);
    } else {
        for (uint32_t i = 0; i < expr->type->components; i++) {
            Value a = expr_component(left, i), b = expr_component(right, i);
            result[i] = value_fit(scalar, type_is_float(left->type)
                                              ? (Value){.real = real_operation(op, a.real, b.real)}
                                              : (Value){.bits = integer_operation(op, &scalars[scalar], a, b)});
        }
    }
}

static Value fold_unary(Operator op, ScalarId scalar, Value value)
{
    if (op == OP_NEGATE && scalars[scalar].kind == KIND_FLOAT)
        return (Value){.real = -value.real};
    return op == OP_PLUS ? value
                         : value_fit(scalar, (Value){.bits = op == OP_NEGATE ? -value.bits
                                                             : op == OP_NOT  ? !value.bits
                                                                             : ~value.bits});
}

/* From a scalar, which goes on the diagonal, or from a matrix, which is padded with the identity. */
static void fold_matrix(const Type *type, const Expr *from, Value *result)
{
    bool is_matrix = from->type->kind == TYPE_MATRIX;
    for (unsigned column = 0; column < type->columns; column++) {
        for (unsigned row = 0; row < type->rows; row++) {
            if (is_matrix && column < from->type->columns && row < from->type->rows)
                result[column * type->rows + row] = from->values[column * from->type->rows + row];
            else if (row == column)
                result[column * type->rows + row].real = is_matrix ? 1 : from->values[0].real;
        }
    }
}

static void fold_construct(const Expr *expr, Value *result)
{
    const Type *type = expr->type;
    if (type->kind == TYPE_MATRIX && expr->count == 1 && expr->operands[0]->type->kind != TYPE_VECTOR) {
        fold_matrix(type, expr->operands[0], result);
        return;
    }
    for (uint32_t filled = 0, i = 0; filled < type->components; i = MIN(i + 1, expr->count - 1)) {
        uint32_t count = MIN(expr->operands[i]->type->components, type->components - filled);
        memcpy(result + filled, expr->operands[i]->values, count * sizeof *result);
        filled += count;
    }
}

/* A reference is its address, so that uint64_t(T(0ul) + 1) is the size of T. */
static bool fold_address(const Expr *expr, Value *result)
{
    const Expr *first = expr->operands[0];
    if (expr->kind == EXPR_CONVERT && first->type->components == expr->type->components) {
        *result = *first->values;
        return true;
    }
    if (expr->kind != EXPR_BINARY || first->type != expr->type)
        return false;
    uint64_t step = expr->operands[1]->values->bits * layout_reference_stride(expr->type);
    result->bits = first->values->bits + (expr->op == OP_ADD ? step : -step);
    return true;
}

static bool compute(const Expr *expr, Value *result)
{
    const Expr *first = expr->operands[0];
    if (expr->kind == EXPR_BUILTIN)
        return fold_builtin(expr, result);
    if (first->type->kind == TYPE_REFERENCE || expr->type->kind == TYPE_REFERENCE)
        return fold_address(expr, result);
    if (expr->kind == EXPR_BINARY)
        fold_binary(expr, result);
    else if (expr->kind == EXPR_CONSTRUCT)
        fold_construct(expr, result);
    else
        for (uint32_t i = 0; i < expr->type->components; i++)
            result[i] = expr->kind == EXPR_SWIZZLE ? first->values[expr->swizzle.components[i]]
                        : expr->kind == EXPR_UNARY
                            ? fold_unary((Operator)expr->op, (ScalarId)first->type->scalar, first->values[i])
                            : convert((ScalarId)first->type->scalar, (ScalarId)expr->type->scalar, first->values[i]);
    return true;
}

/* The values of a part or a choice, which are shared with the whole; null for any other node. */
static const Value *shared_values(const Expr *expr)
{
    const Expr *first = expr->operands[0];
    if (expr->kind == EXPR_SELECT)
        return expr->operands[first->values[0].bits ? 1 : 2]->values;
    if (expr->kind != EXPR_INDEX && expr->kind != EXPR_MEMBER)
        return NULL;
    return first->values + part_start(first->type, expr->kind == EXPR_MEMBER
                                                       ? expr->member
                                                       : (uint32_t)expr->operands[1]->values[0].bits);
}

static Expr *evaluate(Checker *c, Expr *expr)
{
    Expr *constant = expr_new_leaf(c->arena, EXPR_CONSTANT, expr->at, expr->type);
    constant->precision = expr->precision;
    constant->values = shared_values(expr);
    if (constant->values)
        return constant;
    c->folded_components += expr->type->components;
    enforce_limit(c->diagnostics, expr->at, c->folded_components, LIMIT_CONSTANT_COMPONENTS,
                  "components in all constants");
    Value *values = ARENA_ARRAY(c->arena, Value, expr->type->components);
    constant->values = values;
    return compute(expr, values) ? constant : expr;
}

/* Whether OpSpecConstantOp can say it in a shader. */
static bool can_specialize(const Expr *expr)
{
    const Type *first = expr->operands[0]->type;
    switch (expr->kind) {
    case EXPR_CONVERT:
        return type_is_basic(first) && type_is_basic(expr->type) && type_is_float(first) == type_is_float(expr->type);
    case EXPR_UNARY:
    case EXPR_BINARY:
        return type_is_basic(first) && type_is_basic(expr->type) && !type_is_float(first);
    case EXPR_INDEX:
        return expr_is_constant(expr->operands[1]) && first->kind != TYPE_COOPERATIVE;
    case EXPR_SELECT:
        return expr->type->kind == TYPE_SCALAR || expr->type->kind == TYPE_VECTOR;
    default:
        return expr->kind != EXPR_BUILTIN;
    }
}

static bool can_be_constant(const Expr *expr)
{
    bool is_pure = expr->kind == EXPR_BUILTIN
                       ? expr->builtin->fold != FOLD_NONE
                       : expr->kind != EXPR_ASSIGN && expr->kind != EXPR_CALL && expr->op != OP_COMMA;
    return is_pure && expr->count && !(expr->type->holds & HOLDS_OPAQUE) &&
           (!(expr->type->holds & HOLDS_REFERENCE) || expr->type->kind == TYPE_REFERENCE) && !expr_is_dereference(expr);
}

Expr *fold(Checker *c, Expr *expr)
{
    enforce_limit(c->diagnostics, expr->at, expr->depth, LIMIT_NESTING, "levels of nested expressions");
    bool is_constant = !(expr->type->holds & HOLDS_COOPERATIVE);
    for (uint32_t i = 0; i < expr->count; i++) {
        if (!expr_is_constant_or_specialization(expr->operands[i]))
            return expr;
        is_constant &= expr_is_constant(expr->operands[i]);
    }
    if (!can_be_constant(expr))
        return expr;
    if (is_constant)
        return evaluate(c, expr);
    if (can_specialize(expr)) {
        expr->flags |= IS_SPECIALIZATION;
        expr->depth = MAX(expr->depth, expr->operands[0]->depth + 1);
    }
    return expr;
}

/* The module works a remainder out with OpSMod, which gives it the divisor's sign. */
static Expr *with_sign_of(Expr *remainder, const Expr *divisor)
{
    for (uint32_t i = 0; expr_is_constant(remainder) && i < remainder->type->components; i++) {
        Value *value = (Value *)&remainder->values[i];
        if (value->integer && (value->integer < 0) != (expr_component(divisor, i).integer < 0))
            value->integer += expr_component(divisor, i).integer;
    }
    return remainder;
}

Expr *fold_default(Checker *c, Expr *expr)
{
    if (expr->kind == EXPR_VARIABLE)
        return expr->symbol->default_value;
    if (expr->kind == EXPR_LENGTH)
        return expr_scalar(c, expr->at, SCALAR_INT, (Value){.integer = 1});
    if (expr_is_constant(expr))
        return expr;
    expr = expr_copy(c->arena, expr);
    for (uint32_t i = 0; i < expr->count; i++)
        expr->operands[i] = fold_default(c, expr->operands[i]);
    if (expr->kind == EXPR_BINARY && expr->op == OP_REMAINDER && type_scalar_kind(expr->type) == KIND_INT &&
        expr_is_constant(expr->operands[1]))
        return with_sign_of(fold(c, expr), expr->operands[1]);
    return fold(c, expr);
}
