/* Conversions between scalars. Which ones are implicit (GLSL 4.1.10) follows from the scalars' rows in
 * builtins/types.def. A small scalar is one of fewer than 32 bits. */
#include "base/compiler.h"
#include "check/expression/expression.h"
#include "check/expression/internal.h"
#include "check/expression/unsuffixed.h"

enum { PLAIN_WIDTH = 32 };

/* Whether it is a small scalar that the enabled extensions only allow to be stored. */
static bool is_storage_only(Checker *c, const Scalar *scalar)
{
    return scalar->width < PLAIN_WIDTH && !gate_is_open(c->language, scalar->arithmetic);
}

/* Whether the version and the extensions have implicit conversions between these scalars at all. */
static bool has_conversions(Checker *c, const Scalar *from, const Scalar *to)
{
    bool has_explicit_types = check_has(c, FEATURE_EXPLICIT_TYPES);
    if (!has_explicit_types && !check_has(c, FEATURE_CONVERSIONS))
        return false;
    if (is_storage_only(c, to))
        return false;

    /* With any of the explicit arithmetic types, even a scalar that is only for storage widens to 32 bits or more. */
    if (is_storage_only(c, from))
        return has_explicit_types && to->width >= PLAIN_WIDTH;
    return true;
}

bool scalar_converts(Checker *c, ScalarId from, ScalarId to)
{
    if (from == to)
        return true;

    const Scalar *source = &scalars[from];
    const Scalar *target = &scalars[to];
    if (source->kind == KIND_BOOL || target->kind == KIND_BOOL || target->width < source->width)
        return false;
    if (!has_conversions(c, source, target))
        return false;

    /* A float converts to one that holds all of its values. An integer's format is empty, so it holds none. */
    if (source->kind == KIND_FLOAT)
        return target->format.exponent_bits >= source->format.exponent_bits &&
               target->format.fraction_bits >= source->format.fraction_bits;
    if (target->kind == KIND_FLOAT)
        return !target->is_conversion_only;

    /* GL_ARB_gpu_shader_int64 converts uint to uint64_t, but not to int64_t. */
    if (from == SCALAR_UINT && to == SCALAR_INT64)
        return check_has(c, FEATURE_EXPLICIT_TYPES) || check_has(c, FEATURE_NVIDIA_RANKING);

    /* Any other integer converts to any wider one, and from signed to unsigned of its own width. */
    if (target->width > source->width)
        return true;
    if (target->kind != KIND_UINT)
        return false;
    if (source->width != PLAIN_WIDTH)
        return true;
    return check_has(c, FEATURE_EXPLICIT_TYPES) || check_has(c, FEATURE_SIGN_CONVERSIONS);
}

/* Whether the types differ only in their scalars, and are of a kind that has implicit conversions. */
static bool have_same_shape(const Type *a, const Type *b)
{
    if (type_is_basic(a) && type_is_basic(b))
        return a->rows == b->rows && a->columns == b->columns;
    return type_is_general_long_vector(a) && type_is_general_long_vector(b) && type_has_same_long_size(a, b);
}

bool type_converts(Checker *c, const Type *from, const Type *to)
{
    if (from == to)
        return true;
    return have_same_shape(from, to) && scalar_converts(c, (ScalarId)from->scalar, (ScalarId)to->scalar);
}

Expr *expr_convert_scalars(Checker *c, Expr *value, ScalarId scalar, unsigned flags)
{
    if (value->type->scalar == scalar)
        return value;

    bool float_becomes_double = value->type->scalar == SCALAR_FLOAT && scalar == SCALAR_DOUBLE;
    if (float_becomes_double && value->flags & IS_UNSUFFIXED)
        return unsuffixed_as_double(c, value);

    const Type *type = type_with_scalar(c->types, value->type, scalar);
    if (float_becomes_double && value->flags & IS_INEXACT)
        report_warning(c->diagnostics, WARNING_DOUBLE_LITERAL, value->at,
                       "this constant is a float, so it lost digits before it became a double");
    if (value->type->scalar == SCALAR_HALF && !(flags & IS_EXPLICIT))
        report_warning(c->diagnostics, WARNING_HALF_PROMOTION, value->at, "%T becomes %T here", value->type, type);

    Expr *expr = expr_new(c->arena, EXPR_CONVERT, value->at, type, &value, 1);
    expr->flags |= flags & IS_EXPLICIT;
    return fold(c, expr);
}

bool require_arithmetic(Checker *c, Location at, const Type *type)
{
    for (uint32_t held = type->holds & SCALARS_SMALL; held; held &= held - 1) {
        const Scalar *scalar = &scalars[count_trailing_zeros(held)];
        if (gate_state(c->language, scalar->arithmetic) == GATE_OPEN)
            continue;

        Text subject = {.arena = c->arena};
        text_format(&subject, "using %s for more than storage", table_text + scalar->name);
        if (!gate_require(c->language, at, scalar->arithmetic, text_string(&subject)))
            return false;
    }
    return true;
}

Expr *expr_convert(Checker *c, Expr *value, const Type *wanted)
{
    if (value->type == wanted)
        return value;
    if (expr_is_error(value) || type_is_error(wanted))
        return c->error;
    if (type_converts(c, value->type, wanted))
        return expr_convert_scalars(c, value, (ScalarId)wanted->scalar, 0);

    /* If a missing extension is the likelier cause, that is the only error. */
    if (!require_arithmetic(c, value->at, value->type))
        return c->error;

    check_error(c, value->at, "cannot convert %T to %T", value->type, wanted);
    suggest_literals(c, value, (ScalarId)wanted->scalar);
    return c->error;
}
