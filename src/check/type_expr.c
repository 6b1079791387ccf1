/* Types as a shader writes them: keywords, names and arrays. */
#include "check/declarations.h"
#include "check/overload.h"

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

Expr *type_expr_name(Checker *c, Location at, Name *name)
{
    if (!name->symbol && words[name->word].variables.count &&
        builtin_variables[words[name->word].variables.first].role == ROLE_FIELD)
        builtin_variable_find(c, at, name);
    if (name->symbol && name->symbol->kind == SYMBOL_TYPE)
        return type_expr(c, at, name->symbol->type);
    Expr *expr = expr_new_leaf(c->arena, EXPR_NAME, at, c->types->none);
    expr->name = name;
    return expr;
}

const Type *type_expr_resolve(Checker *c, Expr *expr)
{
    if (expr->kind != EXPR_NAME)
        return expr->type;
    if (!expr->name->symbol || !type_is_error(expr->name->symbol->type))
        explain_unknown(c, expr->at, expr->name, "type");
    return c->types->error;
}

void type_check_limits(Checker *c, Location at, const Type *type)
{
    enforce_limit(c->diagnostics, at, type->depth, LIMIT_TYPE_DEPTH, "levels of nested types");
    enforce_limit(c->diagnostics, at, type->members, LIMIT_TYPE_MEMBERS,
                  "members in a type, with those of its members");
    enforce_limit(c->diagnostics, at, type->components, LIMIT_TYPE_COMPONENTS, "components in a type");
}

static const Type *array_of(Checker *c, Location at, const Type *element, Expr *size)
{
    int64_t length = 0;
    if (type_is_error(element) || (size && !expr_constant_integer(c, size, "an array's size", &length)))
        return c->types->error;
    /* An expression of specialization constants need only be positive once they are specialized. */
    if (size && !expr_is_constant(size) &&
        !(size->kind == EXPR_VARIABLE && layout_find(size->symbol->qualifiers.layout, LAYOUT_CONSTANT_ID)))
        length = MAX(length, 1);
    if (size && length <= 0)
        return check_error(c, size->at, "an array's size must be positive, not %D", length)->type;
    if (element->kind == TYPE_VOID)
        return check_error(c, at, "there are no arrays of void")->type;
    if (element->kind == TYPE_ARRAY)
        check_require(c, at, FEATURE_ARRAYS_OF_ARRAYS);
    const Type *type =
        type_array(c->types, element, (uint32_t)MIN(length, INT32_MAX), size && !expr_is_constant(size) ? size : NULL);
    type_check_limits(c, at, type);
    return type;
}

/* In float[2][3] the later size is the inner one. */
static const Type *with_inner_size(Checker *c, Location at, const Type *type, Expr *size)
{
    if (type->kind != TYPE_ARRAY)
        return array_of(c, at, type, size);
    const Type *element = with_inner_size(c, at, type->element, size);
    return type_is_error(element) ? element : type_array(c->types, element, type->length, type->size);
}

Expr *type_expr_array(Checker *c, Location at, Expr *element, Expr *size)
{
    const Type *type = type_expr_resolve(c, element);
    check_require(c, at, type->kind == TYPE_ARRAY ? FEATURE_ARRAYS_OF_ARRAYS : FEATURE_ARRAY_VALUES);
    Expr *expr = type_expr(c, element->at, with_inner_size(c, at, type, size));
    type_check_limits(c, at, expr->type);
    expr->flags = element->flags;
    return expr;
}

const Type *type_with_sizes(Checker *c, Location at, const Type *type, uint32_t sizes)
{
    Exprs list = list_take(c, sizes);
    for (uint32_t i = list.count; i-- > 0;)
        type = array_of(c, at, type, list.items[i]);
    return type;
}
