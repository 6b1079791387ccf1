/* Constant folding: an expression whose operands are constants becomes a constant. src/number does the arithmetic.
 *
 * A constant's values are one flat array of scalars, in the order of its members, elements and columns. Constants share
 * these arrays, so an array is not changed once its constant is in use. */
#include "check/expression/expression.h"
#include "check/expression/internal.h"
#include "check/expression/unsuffixed.h"
#include "tree/layout.h"

#include <assert.h>
#include <math.h>

struct Folding {
    uint64_t folded_components; /* of all constants so far */
    Map origins;                /* see fold_origin; by a constant's address */
};

static struct Folding *state(Checker *c)
{
    return PRIVATE_STATE(c->arena, c->folding);
}

/* Computing values. The operands are constants, and `result` starts as zeros. */

/* Where a member, element, column or component starts among a constant's values. */
static uint32_t part_start(const Type *type, uint32_t index)
{
    if (type->kind == TYPE_STRUCT)
        return type->structure->members[index].component;
    return index * type->element->components;
}

static bool are_equal(const Type *type, const Value *a, const Value *b)
{
    if (type->kind == TYPE_SCALAR)
        return value_compare(OP_EQUAL, scalar_number(type->scalar), *a, *b);

    for (uint32_t i = 0; i < type->length; i++) {
        uint32_t start = part_start(type, i);
        if (!are_equal(type_part(type, i), a + start, b + start))
            return false;
    }
    return true;
}

static NumberShape shape_of(const Type *type)
{
    return (NumberShape){scalar_number(type->scalar), type->rows, type->columns};
}

static Numbers numbers_of(const Expr *constant)
{
    assert(expr_is_constant(constant));
    return (Numbers){shape_of(constant->type), constant->values};
}

static void fold_builtin(const Expr *expr, Value *result)
{
    assert(expr->kind == EXPR_BUILTIN && expr->count <= MOST_FOLD_ARGUMENTS);
    FoldCall call = {.function = (FoldId)expr->builtin->fold, .result = shape_of(expr->type), .count = expr->count};
    for (uint32_t i = 0; i < expr->count; i++)
        call.arguments[i] = numbers_of(expr->operands[i]);

    function_evaluate(&call, result);
}

static void fold_binary(const Expr *expr, Value *result)
{
    const Expr *left = expr->operands[0], *right = expr->operands[1];
    Operator op = (Operator)expr->op;
    NumberType type = scalar_number(left->type->scalar);

    if (op == OP_EQUAL || op == OP_NOT_EQUAL) {
        bool is_equal = are_equal(left->type, left->values, right->values);
        result->bits = op == OP_EQUAL ? is_equal : !is_equal;
    } else if (operator_compares(op)) {
        result->bits = value_compare(op, type, left->values[0], right->values[0]);
    } else if (operator_is_linear_product(op, left->type, right->type)) {
        Numbers factors[] = {numbers_of(left), numbers_of(right)};
        numbers_multiply(&factors[0], &factors[1], result);
    } else {
        for (uint32_t i = 0; i < expr->type->components; i++)
            result[i] = value_binary(op, type, expr_component(left, i), expr_component(right, i));
    }
}

/* One component of a swizzle, a unary operation or a conversion. */
static Value fold_component(const Expr *expr, uint32_t index)
{
    const Expr *operand = expr->operands[0];
    NumberType type = scalar_number(operand->type->scalar);

    if (expr->kind == EXPR_SWIZZLE)
        return operand->values[expr->swizzle.components[index]];
    if (expr->kind == EXPR_UNARY)
        return value_unary((Operator)expr->op, type, operand->values[index]);

    assert(expr->kind == EXPR_CONVERT);
    return value_convert(type, scalar_number(expr->type->scalar), operand->values[index]);
}

/* A matrix from a scalar, which goes on the diagonal, or from another matrix, which is padded with the identity. */
static void fold_matrix(const Type *type, const Expr *from, Value *result)
{
    bool is_matrix = from->type->kind == TYPE_MATRIX;
    double diagonal = is_matrix ? 1 : from->values[0].real;

    for (unsigned column = 0; column < type->columns; column++) {
        for (unsigned row = 0; row < type->rows; row++) {
            Value *value = &result[column * type->rows + row];
            if (is_matrix && column < from->type->columns && row < from->type->rows)
                *value = from->values[column * from->type->rows + row];
            else if (row == column)
                value->real = diagonal;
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

    /* The last operand is used again until the result is full, which spreads a lone scalar over a vector. */
    uint32_t filled = 0;
    for (uint32_t i = 0; filled < type->components; i++) {
        const Expr *operand = expr->operands[MIN(i, expr->count - 1)];
        uint32_t count = MIN(operand->type->components, type->components - filled);
        memcpy(result + filled, operand->values, count * sizeof *result);
        filled += count;
    }
}

/* A constant reference holds its address, so that uint64_t(T(0ul) + 1) is the size of T. Returns false for what is left
 * to run time: conversions to and from uvec2, differences, and sums whose reference is on the right. */
static bool fold_address(const Expr *expr, Value *result)
{
    const Expr *first = expr->operands[0];
    if (expr->kind == EXPR_CONVERT && first->type->components == expr->type->components) {
        *result = first->values[0];
        return true;
    }

    if (expr->kind != EXPR_BINARY || first->type != expr->type)
        return false;

    uint64_t address = first->values[0].bits;
    uint64_t step = expr->operands[1]->values[0].bits * layout_reference_stride(expr->type);
    result->bits = expr->op == OP_ADD ? address + step : address - step;
    return true;
}

/* Returns false if the value is left to run time. */
static bool compute(const Expr *expr, Value *result)
{
    if (expr->operands[0]->type->kind == TYPE_REFERENCE || expr->type->kind == TYPE_REFERENCE)
        return fold_address(expr, result);

    if (expr->kind == EXPR_BUILTIN)
        fold_builtin(expr, result);
    else if (expr->kind == EXPR_BINARY)
        fold_binary(expr, result);
    else if (expr->kind == EXPR_CONSTRUCT)
        fold_construct(expr, result);
    else
        for (uint32_t i = 0; i < expr->type->components; i++)
            result[i] = fold_component(expr, i);
    return true;
}

/* Making constants */

/* A selection, a subscript and a member need no values of their own, and point into an operand's. Null for any other
 * node. */
static const Value *shared_values(const Expr *expr)
{
    const Expr *first = expr->operands[0];
    switch (expr->kind) {
    case EXPR_SELECT:
        return expr->operands[first->values[0].bits ? 1 : 2]->values;
    case EXPR_INDEX:
        return first->values + part_start(first->type, (uint32_t)expr->operands[1]->values[0].bits);
    case EXPR_MEMBER:
        return first->values + part_start(first->type, expr->member);
    default:
        return NULL;
    }
}

static bool may_leave_narrow_range(const Expr *expr)
{
    bool rounds = expr->kind == EXPR_CONVERT || expr->kind == EXPR_BINARY || expr->kind == EXPR_BUILTIN;
    bool is_narrow = type_is_basic(expr->type) && type_is_float(expr->type) && scalars[expr->type->scalar].width < 32;
    return rounds && is_narrow && (expr->kind != EXPR_BUILTIN || expr->operands[0]->type->scalar == expr->type->scalar);
}

/* The same operation with doubles in place of its own float type. A double holds each narrower value as it is. */
static const Value *computed_in_double(Checker *c, const Expr *expr)
{
    Expr *wide = expr_copy(c->arena, expr);
    wide->type = type_with_scalar(c->types, expr->type, SCALAR_DOUBLE);
    for (uint32_t i = 0; i < wide->count; i++) {
        if (wide->operands[i]->type->scalar != expr->type->scalar)
            continue;
        wide->operands[i] = expr_copy(c->arena, wide->operands[i]);
        wide->operands[i]->type = type_with_scalar(c->types, wide->operands[i]->type, SCALAR_DOUBLE);
    }

    Value *values = ARENA_ARRAY(c->arena, Value, expr->type->components);
    compute(wide, values);
    return values;
}

static bool has_extreme_value(const Type *type, const Value *values)
{
    for (uint32_t i = 0; i < type->components; i++)
        if (values[i].real == 0 || !isfinite(values[i].real))
            return true;
    return false;
}

const Expr *fold_origin(Checker *c, const Expr *constant)
{
    return map_get(&state(c)->origins, (uintptr_t)constant).pointer;
}

/* Only an operation on literals can need hints. */
static void note_origin(Checker *c, const Expr *constant, Expr *operation)
{
    bool is_arithmetic =
        operation->kind == EXPR_BINARY || operation->kind == EXPR_UNARY || operation->kind == EXPR_BUILTIN;
    bool is_implicit = operation->kind == EXPR_CONVERT && !(operation->flags & IS_EXPLICIT);
    if ((is_arithmetic || is_implicit) && gate_is_open(c->language, scalars[SCALAR_HALF].arithmetic))
        map_slot(c->arena, &state(c)->origins, (uintptr_t)constant)->pointer = operation;
}

/* Null if the value is left to run time. */
static const Value *computed_values(Checker *c, const Expr *expr)
{
    struct Folding *folding = state(c);
    folding->folded_components += expr->type->components;
    enforce_limit(c->diagnostics, expr->at, folding->folded_components, LIMIT_CONSTANT_COMPONENTS,
                  "components in all constants");

    Value *values = ARENA_ARRAY(c->arena, Value, expr->type->components);
    if (!compute(expr, values))
        return NULL;

    if (may_leave_narrow_range(expr) && has_extreme_value(expr->type, values))
        check_folded_range(c, expr, values, computed_in_double(c, expr));
    return values;
}

static Expr *evaluate(Checker *c, Expr *expr)
{
    const Value *values = shared_values(expr);
    if (!values)
        values = computed_values(c, expr);
    if (!values)
        return expr;

    Expr *constant = expr_new_leaf(c->arena, EXPR_CONSTANT, expr->at, expr->type);
    constant->precision = expr->precision;
    constant->values = values;
    unsuffixed_note_fold(c, constant, expr);
    note_origin(c, constant, expr);
    return constant;
}

/* Whether a shader's module can compute it from specialization constants. OpSpecConstantOp has no float arithmetic
 * there, no conversions between floats and integers, and no built-in functions. */
static bool can_specialize(const Expr *expr)
{
    const Type *first = expr->operands[0]->type;
    bool is_on_numbers = type_is_basic(first) && type_is_basic(expr->type);

    /* What is taken out of a long vector has no default value, since long vectors are not folded. */
    bool builds_aggregate = expr->kind == EXPR_CONSTRUCT && type_is_aggregate(expr->type);
    for (uint32_t i = 0; i < expr->count; i++)
        if (expr->operands[i]->type->holds & HOLDS_LONG_VECTOR && !builds_aggregate)
            return false;

    switch (expr->kind) {
    case EXPR_CONVERT:
        return is_on_numbers && type_is_float(first) == type_is_float(expr->type);
    case EXPR_UNARY:
    case EXPR_BINARY:
        return is_on_numbers && !type_is_float(first);
    case EXPR_INDEX:
        return expr_is_constant(expr->operands[1]) && first->kind != TYPE_COOPERATIVE;
    case EXPR_SELECT:
        return expr->type->kind == TYPE_SCALAR || expr->type->kind == TYPE_VECTOR;
    case EXPR_BUILTIN:
        return false;
    default:
        return true;
    }
}

/* Whether this operation on constants is a constant expression (GLSL 4.3.3). */
static bool is_constant_operation(const Expr *expr)
{
    if (expr->count == 0 || expr_is_dereference(expr))
        return false;
    if (expr->kind == EXPR_BUILTIN)
        return expr->builtin->fold != FOLD_NONE;
    return expr->kind != EXPR_ASSIGN && expr->kind != EXPR_CALL && expr->op != OP_COMMA;
}

/* A reference can be a constant, but an array or a struct that holds one cannot. */
static bool type_has_constants(const Type *type)
{
    if (type->holds & HOLDS_OPAQUE)
        return false;
    return type->kind == TYPE_REFERENCE || !(type->holds & HOLDS_REFERENCE);
}

Expr *fold(Checker *c, Expr *expr)
{
    expr_check_depth(c, expr);

    bool has_constant_operands = true;
    for (uint32_t i = 0; i < expr->count; i++) {
        if (!expr_is_constant_or_specialization(expr->operands[i]))
            return expr;
        has_constant_operands &= expr_is_constant(expr->operands[i]);
    }
    if (!is_constant_operation(expr) || !type_has_constants(expr->type))
        return expr;

    /* Only the device knows a cooperative matrix's components, so one is at best a specialization constant.
     * So is a long vector. */
    if (has_constant_operands && !(expr->type->holds & HOLDS_GENERIC_NUMBERS))
        return evaluate(c, expr);

    if (can_specialize(expr)) {
        expr->flags |= IS_SPECIALIZATION;

        /* Walks of such an expression recurse on first operands too, so a chain of operators counts as nesting. */
        expr->depth = MAX(expr->depth, expr->operands[0]->depth + 1);
    }
    return expr;
}

/* Defaults of specialization constants */

/* Folding gives a remainder the dividend's sign, but the module computes a specialized one with OpSMod, which gives it
 * the divisor's. This changes a remainder that has just been folded to agree with the module. */
static void give_sign_of_divisor(Expr *remainder, const Expr *divisor)
{
    assert(expr_is_constant(remainder) && expr_is_constant(divisor));
    Value *values = (Value *)remainder->values;

    for (uint32_t i = 0; i < remainder->type->components; i++) {
        int64_t by = expr_component(divisor, i).integer;
        if (values[i].integer != 0 && (values[i].integer < 0) != (by < 0))
            values[i].integer += by;
    }
}

static bool is_signed_remainder(const Expr *expr)
{
    return expr->kind == EXPR_BINARY && expr->op == OP_REMAINDER && type_scalar_kind(expr->type) == KIND_INT;
}

Expr *fold_default(Checker *c, Expr *expr)
{
    if (expr_is_constant(expr))
        return expr;
    if (expr->kind == EXPR_VARIABLE)
        return expr->symbol->default_value;

    /* A cooperative matrix's length has no default, and any positive number will do. */
    if (expr->kind == EXPR_LENGTH)
        return expr_scalar(c, expr->at, SCALAR_INT, (Value){.integer = 1});

    Expr *copy = expr_copy(c->arena, expr);
    for (uint32_t i = 0; i < copy->count; i++)
        copy->operands[i] = fold_default(c, copy->operands[i]);

    Expr *folded = fold(c, copy);
    if (is_signed_remainder(copy) && expr_is_constant(folded))
        give_sign_of_divisor(folded, copy->operands[1]);
    return folded;
}
