/* Types as a shader writes them: keywords, names and arrays (GLSL 4.1). */
#include "check/expression/expression.h"
#include "check/expression/internal.h"

Expr *type_expr(Checker *c, Location at, const Type *type)
{
    return expr_new_leaf(c->arena, EXPR_TYPE, at, type);
}

const Type *type_of_pattern(Checker *c, const TypePattern *pattern)
{
    return pattern_type(c, pattern, &(Candidate){0}, (Exprs){0}, NULL);
}

Expr *type_expr_keyword(Checker *c, Location at, const Keyword *keyword)
{
    return type_expr(c, at, type_of_pattern(c, &keyword->type));
}

const Type *type_expr_resolve(Checker *c, Expr *expr)
{
    if (expr->kind != EXPR_NAME)
        return expr->type;

    const Symbol *symbol = expr->name->symbol;
    bool is_reported = symbol && type_is_error(symbol->type);
    if (!is_reported)
        explain_unknown(c, expr->at, expr->name, "type");
    return c->types->error;
}

/* Sets `*length` to an array's size, or to its default if it is a specialization constant. */
static bool read_length(Checker *c, Expr *size, uint32_t *length)
{
    int64_t value = 0;
    if (!expr_constant_integer(c, size, "an array's size", &value))
        return false;

    /* A size that is computed from specialization constants need only be positive once they are specialized. */
    if (!expr_is_constant(size) && !expr_has_constant_id(size))
        value = MAX(value, 1);
    if (value <= 0)
        return check_fail(c, size->at, "an array's size must be positive, not %D", value);

    *length = (uint32_t)MIN(value, INT32_MAX);
    return true;
}

/* `size` is null for an array without one. */
static const Type *array_of(Checker *c, Location at, const Type *element, Expr *size)
{
    if (type_is_error(element))
        return c->types->error;

    uint32_t length = 0;
    if (size && !read_length(c, size, &length))
        return c->types->error;
    if (element->kind == TYPE_VOID)
        return check_error(c, at, "there are no arrays of void")->type;
    if (element->kind == TYPE_ARRAY)
        check_require(c, at, FEATURE_ARRAYS_OF_ARRAYS);

    Expr *specialized_size = size && !expr_is_constant(size) ? size : NULL;
    const Type *type = type_array(c->types, element, length, specialized_size);
    type_check_limits(c, at, type);
    return type;
}

/* Adds a size inside all that `type` has, since float[2][3] is an array of two float[3]. */
static const Type *with_inner_size(Checker *c, Location at, const Type *type, Expr *size)
{
    if (type->kind != TYPE_ARRAY)
        return array_of(c, at, type, size);

    const Type *element = with_inner_size(c, at, type->element, size);
    if (type_is_error(element))
        return element;
    return type_array(c->types, element, type->length, type->size);
}

Expr *type_expr_array(Checker *c, Location at, Expr *element, Expr *size)
{
    const Type *type = type_expr_resolve(c, element);
    check_require(c, at, type->kind == TYPE_ARRAY ? FEATURE_ARRAYS_OF_ARRAYS : FEATURE_ARRAY_VALUES);

    type = with_inner_size(c, at, type, size);
    type_check_limits(c, at, type);

    /* The flags say whether the element is a struct's definition. */
    Expr *expr = type_expr(c, element->at, type);
    expr->flags = element->flags;
    return expr;
}

const Type *type_with_sizes(Checker *c, Location at, const Type *type, uint32_t sizes)
{
    /* The last size is the innermost. */
    Exprs list = list_take(c, sizes);
    for (uint32_t i = list.count; i-- > 0;)
        type = array_of(c, at, type, list.items[i]);
    return type;
}
