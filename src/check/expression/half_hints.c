/* Help with porting to halves: the literals that need the suffix `hf`, and constants that leave a narrow type's range.
 */
#include "check/expression/expression.h"
#include "check/expression/internal.h"
#include "check/expression/unsuffixed.h"

#include <math.h>

/* Literals */

static bool is_half(const Expr *expr)
{
    return type_is_basic(expr->type) && expr->type->scalar == SCALAR_HALF;
}

/* The note has a fix, unless the half would be zero or infinite where the literal is not. Returns whether. */
static bool suggest_for(Checker *c, const Expr *literal)
{
    bool is_unsigned = type_scalar_kind(literal->type) == KIND_UINT;
    double number = is_unsigned ? (double)literal->values[0].bits : (double)literal->values[0].integer;
    if (type_is_float(literal->type))
        number = unsuffixed_literal_value(c, literal);

    double half = float_round(FLOAT_HALF, number);
    if (isinf(half) || (half == 0 && number != 0)) {
        report_note(c->diagnostics, literal->at, "this literal is %T, and is too %s for a half", literal->type,
                    half == 0 ? "small" : "large");
        return false;
    }

    /* The literal keeps its digits. With fewer, it could round to another half. */
    bool is_single = literal->type->scalar == SCALAR_FLOAT && !(literal->flags & IS_UNSUFFIXED);
    char digits[FLOAT_TEXT_SIZE];
    float_print(is_single ? FLOAT_SINGLE : FLOAT_DOUBLE, number, digits);
    Text replacement = {.arena = c->arena};
    text_format(&replacement, "%shf", digits);
    report_note(c->diagnostics, literal->at, "this literal is %T; write %s to stay in half precision", literal->type,
                text_string(&replacement));
    report_fix(c->diagnostics, text_string(&replacement));
    return true;
}

/* Whether the node's type follows from this operand's. */
static bool takes_type_from(const Expr *expr, uint32_t index)
{
    switch (expr->kind) {
    case EXPR_SELECT:
        return index > 0;
    case EXPR_CONVERT:
        return !(expr->flags & IS_EXPLICIT);
    case EXPR_BUILTIN:
        return expr->builtin->fold != FOLD_NONE && expr->operands[index]->type->scalar == expr->type->scalar;
    case EXPR_BINARY:
        return type_is_float(expr->type); /* with halves, `7 / 2` would change, and `i + 1` would be an error */
    default:
        return expr->kind == EXPR_UNARY;
    }
}

typedef VECTOR(const Expr *) ExprList;

/* The constant as it was before it was folded, if it came from literals; otherwise the expression itself. */
static const Expr *unfolded(Checker *c, const Expr *expr)
{
    const Expr *operation = expr_is_constant(expr) ? fold_origin(c, expr) : NULL;
    return operation ? operation : expr;
}

/* A chain of operators may be too long to recurse on, so the walk has its own stack. It goes from left to right. */
Expr *suggest_literals(Checker *c, Expr *value, ScalarId wanted)
{
    enum { MOST_HINTS = 64 };
    if (wanted != SCALAR_HALF)
        return value;

    unsigned hints = 0, fixes = 0;
    ExprList pending = {0};
    VECTOR_PUSH(c->arena, pending, value);
    while (pending.count && hints < MOST_HINTS) {
        const Expr *expr = unfolded(c, pending.items[--pending.count]);
        if (is_half(expr) || !type_is_basic(expr->type) || expr->type->scalar == SCALAR_BOOL)
            continue;

        if (expr_is_constant(expr) && expr->flags & IS_LITERAL) {
            fixes += suggest_for(c, expr);
            hints++;
        }
        for (uint32_t i = expr->count; i-- > 0;)
            if (takes_type_from(expr, i))
                VECTOR_PUSH(c->arena, pending, expr->operands[i]);
    }
    return hints && fixes == hints ? expr_convert_scalars(c, value, SCALAR_HALF, IS_EXPLICIT) : value;
}

/* Range */

static bool has_only_finite_operands(const Expr *operation)
{
    for (uint32_t i = 0; i < operation->count; i++) {
        const Expr *operand = operation->operands[i];
        for (uint32_t k = 0; type_is_float(operand->type) && k < operand->type->components; k++)
            if (!isfinite(operand->values[k].real))
                return false;
    }
    return true;
}

void check_folded_range(Checker *c, const Expr *operation, const Value *values, const Value *in_double)
{
    const Type *scalar = type_scalar(c->types, (ScalarId)operation->type->scalar);
    for (uint32_t i = 0; i < operation->type->components; i++) {
        double exact = in_double[i].real;
        bool vanishes = values[i].real == 0 && exact != 0;
        bool overflows = !isfinite(values[i].real) && isfinite(exact) && has_only_finite_operands(operation);
        if (!vanishes && !overflows)
            continue;

        char digits[FLOAT_TEXT_SIZE];
        double single = float_round(FLOAT_SINGLE, exact);
        if (single != 0 && isfinite(single))
            float_print(FLOAT_SINGLE, single, digits);
        else
            float_print(FLOAT_DOUBLE, exact, digits);
        report_warning(c->diagnostics, WARNING_HALF_RANGE, operation->at,
                       vanishes ? "%s is too small for %T, and becomes zero here"
                                : "%s is too large for %T, and overflows here",
                       digits, scalar);
        return;
    }
}
