/* Implicit conversions (GLSL 4.1.10), decided from the scalars' rows. */
#include "check/expressions.h"

bool scalar_converts(Checker *c, ScalarId from, ScalarId to)
{
    const Scalar *a = &scalars[from], *b = &scalars[to];
    if (from == to)
        return true;
    if (a->kind == KIND_BOOL || b->kind == KIND_BOOL || b->width < a->width)
        return false;
    bool is_explicit = check_has(c, FEATURE_EXPLICIT_TYPES);
    if (!is_explicit && !check_has(c, FEATURE_CONVERSIONS))
        return false;
    /* With any of the explicit types, even a scalar that is only for storage widens. */
    if ((a->width < 32 && !(is_explicit && b->width >= 32) && !gate_is_open(c->language, a->arithmetic)) ||
        (b->width < 32 && !gate_is_open(c->language, b->arithmetic)))
        return false;
    if (a->kind == KIND_FLOAT)
        return b->format.exponent_bits >= a->format.exponent_bits && b->format.fraction_bits >= a->format.fraction_bits;
    if (b->kind == KIND_FLOAT)
        return !b->is_conversion_only;
    return b->width > a->width ||
           (b->kind == KIND_UINT && (a->width != 32 || is_explicit || check_has(c, FEATURE_SIGN_CONVERSIONS)));
}

bool type_converts(Checker *c, const Type *from, const Type *to)
{
    if (from == to)
        return true;
    return type_is_basic(from) && type_is_basic(to) && from->rows == to->rows && from->columns == to->columns &&
           scalar_converts(c, (ScalarId)from->scalar, (ScalarId)to->scalar);
}

Expr *expr_convert_scalars(Checker *c, Expr *value, ScalarId scalar, unsigned flags)
{
    if (value->type->scalar == scalar)
        return value;
    if (scalar == SCALAR_DOUBLE && value->flags & IS_INEXACT)
        report_warning(c->diagnostics, WARNING_DOUBLE_LITERAL, value->at,
                       "this literal is a float, and loses digits before it becomes a double; add the suffix lf");
    if (value->type->scalar == SCALAR_HALF && !(flags & IS_EXPLICIT))
        report_warning(c->diagnostics, WARNING_HALF_PROMOTION, value->at, "%T becomes %T here", value->type,
                       type_with_scalar(c->types, value->type, scalar));
    Expr *expr =
        expr_new(c->arena, EXPR_CONVERT, value->at, type_with_scalar(c->types, value->type, scalar), &value, 1);
    expr->flags |= flags & IS_EXPLICIT;
    return fold(c, expr);
}

bool require_arithmetic(Checker *c, Location at, const Type *type)
{
    for (uint32_t held = type->holds & SCALARS_SMALL; held; held &= held - 1) {
        const Scalar *scalar = &scalars[__builtin_ctz(held)];
        if (gate_state(c->language, scalar->arithmetic) == GATE_OPEN)
            continue;
        Text subject = {.arena = c->arena};
        text_format(&subject, "using %s for more than storage", table_text + scalar->name);
        if (!gate_require(c->language, at, scalar->arithmetic, text_string(&subject)))
            return false;
    }
    return true;
}

/* The literal that made `value` wider than it was meant to be, if one did. */
static const Expr *widening_literal(const Expr *value)
{
    for (; value->kind == EXPR_BINARY || value->kind == EXPR_BUILTIN || value->kind == EXPR_SELECT;
         value = value->operands[0]) {
        for (uint32_t i = 1; i < value->count; i++) {
            const Expr *found = widening_literal(value->operands[i]);
            if (found)
                return found;
        }
        if (value->count == 0)
            return NULL;
    }
    return expr_is_constant(value) && value->flags & IS_LITERAL && value->type->scalar != SCALAR_BOOL ? value : NULL;
}

void suggest_literal(Checker *c, const Expr *value, ScalarId wanted)
{
    const Expr *literal = wanted == SCALAR_HALF ? widening_literal(value) : NULL;
    if (!literal || literal->type->scalar == wanted)
        return;
    char digits[FLOAT_TEXT_SIZE];
    double number = type_is_float(literal->type) ? literal->values[0].real : (double)literal->values[0].integer;
    float_print(FLOAT_SINGLE, float_round(FLOAT_SINGLE, number), digits);
    report_note(c->diagnostics, literal->at, "this literal is %T; write %shf to stay in half precision", literal->type,
                digits);
}

Expr *expr_convert(Checker *c, Expr *value, const Type *wanted)
{
    if (value->type == wanted)
        return value;
    if (expr_is_error(value) || type_is_error(wanted))
        return c->error;
    if (type_converts(c, value->type, wanted))
        return expr_convert_scalars(c, value, (ScalarId)wanted->scalar, 0);
    if (require_arithmetic(c, value->at, value->type)) {
        check_error(c, value->at, "cannot convert %T to %T", value->type, wanted);
        suggest_literal(c, value, (ScalarId)wanted->scalar);
    }
    return c->error;
}
