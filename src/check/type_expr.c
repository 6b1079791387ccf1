/* Types as a shader writes them: keywords, names, arrays and generic types. */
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

/* The first argument of a cooperative matrix: a type, or for NV a width. SCALAR_NONE after an error. */
static ScalarId component_argument(Checker *c, const Keyword *keyword, Expr *argument)
{
    if (!keyword->type.scalar) {
        bool is_number =
            argument->kind == EXPR_TYPE && argument->type->kind == TYPE_SCALAR && argument->type->scalar != SCALAR_BOOL;
        return check_that(c, is_number, argument->at, "expected the type of the matrix's components")
                   ? (ScalarId)argument->type->scalar
                   : SCALAR_NONE;
    }
    int64_t width = 0;
    if (!expr_constant_integer(c, argument, "a component's width", &width))
        return SCALAR_NONE;
    for (ScalarId scalar = 1; scalar < SCALAR_COUNT; scalar++)
        if (scalars[scalar].kind == scalars[keyword->type.scalar].kind && scalars[scalar].width == width &&
            !scalars[scalar].is_conversion_only)
            return scalar;
    check_error(c, argument->at, "%s has no components of %D bits", word_text(keyword->word), width);
    return SCALAR_NONE;
}

static Expr *without_conversion(Expr *expr)
{
    return expr->kind == EXPR_CONVERT && !(expr->flags & IS_EXPLICIT) ? expr->operands[0] : expr;
}

/* Equal constants make equal types, whether they are written signed or unsigned. */
static Expr *constant_argument(Checker *c, Expr *argument)
{
    int64_t value = 0;
    if (type_is_scalar_of(argument->type, SCALAR_BOOL) && expr_is_constant_or_specialization(argument))
        return argument;
    if (!expr_constant_integer(c, argument, "a type's argument", &value))
        return c->error;
    return expr_is_constant(argument)
               ? expr_scalar(c, argument->at, SCALAR_UINT, value_decode(SCALAR_UINT, (uint64_t)value))
               : without_conversion(argument);
}

/* Tensor types may leave out their later arguments: no clamping, no dimensions of their own, and no permutation. */
static Expr *default_argument(Checker *c, Location at, OpaqueId id, uint32_t index)
{
    bool is_flag = id == OPAQUE_TENSOR_VIEW && index == 1;
    return expr_scalar(c, at, is_flag ? SCALAR_BOOL : SCALAR_UINT, (Value){.bits = index < 2 ? 0 : index - 2});
}

static uint32_t argument_count(OpaqueId id, const Expr *first)
{
    enum { MOST_DIMENSIONS = 5 };
    if (id == OPAQUE_TENSOR_VIEW)
        return 2 + (expr_is_constant(first) ? (uint32_t)MIN(first->values[0].bits, MOST_DIMENSIONS) : 0);
    return id == OPAQUE_COOPMAT ? 4 : id == OPAQUE_COOPMAT_NV ? 3 : 2;
}

static bool check_matrix_scope(Checker *c, Location at, const Expr *scope)
{
    if (!expr_is_constant(scope) || scope->values[0].bits == SpvScopeSubgroup)
        return true;
    return check_that(c, scope->values[0].bits == SpvScopeWorkgroup, at,
                      "a matrix's scope must be gl_ScopeSubgroup or gl_ScopeWorkgroup") &&
           check_that(c, check_is_in(c, STAGES_WORKGROUP), at, "this stage has no workgroup to share a matrix");
}

const Type *type_of_generic(Checker *c, Location at, OpaqueId id, ScalarId scalar, Exprs arguments)
{
    uint32_t count = argument_count(id, arguments.count ? arguments.items[0] : c->error);
    if (scalar ? arguments.count != count : arguments.count > count)
        return check_error(c, at, "%s takes %u arguments", word_text(opaques[id].word), count + (scalar != SCALAR_NONE))
            ->type;
    Expr **parameters = ARENA_ARRAY(c->arena, Expr *, count);
    for (uint32_t i = 0; i < count; i++)
        if (expr_is_error(parameters[i] = i < arguments.count ? constant_argument(c, arguments.items[i])
                                                              : default_argument(c, at, id, i)))
            return c->types->error;
    if ((id == OPAQUE_COOPMAT || id == OPAQUE_COOPMAT_NV) && !check_matrix_scope(c, at, parameters[0]))
        return c->types->error;
    return type_opaque(c->types, id, scalar, parameters, count, NULL);
}

Expr *type_expr_generic(Checker *c, Location at, const Keyword *keyword, uint32_t list)
{
    Exprs arguments = list_take(c, list);
    OpaqueId id = (OpaqueId)keyword->type.detail;
    if (id != OPAQUE_COOPMAT && id != OPAQUE_COOPMAT_NV)
        return type_expr(c, at, type_of_generic(c, at, id, SCALAR_NONE, arguments));
    c->language->pragmas |= PRAGMA_VULKAN_MEMORY_MODEL | PRAGMA_STORAGE_BUFFER;
    ScalarId scalar = component_argument(c, keyword, arguments.items[0]);
    return type_expr(c, at,
                     scalar ? type_of_generic(c, at, id, scalar, (Exprs){arguments.items + 1, arguments.count - 1, 0})
                            : c->types->error);
}
