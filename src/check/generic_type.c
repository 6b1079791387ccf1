/* Types with arguments: cooperative matrices, and tensor layouts and views. */
#include "check/declarations.h"
#include "check/expressions.h"

enum { MOST_DIMENSIONS = 5, LAST_CLAMP_MODE = 4 };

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

typedef struct {
    const char *name;
    int64_t least, most;
} Range;

/* What the integer at `index` may be, among `count` arguments after any component type. */
static Range argument_range(OpaqueId id, uint32_t index, uint32_t count)
{
    if (id == OPAQUE_COOPMAT || id == OPAQUE_COOPMAT_NV)
        return index == MATRIX_USE     ? (Range){"a matrix's use", USE_A, USE_ACCUMULATOR}
               : index == MATRIX_SCOPE ? (Range){"a matrix's scope", SpvScopeWorkgroup, SpvScopeSubgroup}
                                       : (Range){"a matrix's size", 0, INT32_MAX};
    return index == 0                 ? (Range){"a tensor's number of dimensions", 1, MOST_DIMENSIONS}
           : id == OPAQUE_TENSOR_VIEW ? (Range){"a dimension in a permutation", 0, count - 3}
                                      : (Range){"a clamp mode", 0, LAST_CLAMP_MODE};
}

/* Equal constants make equal types, whether they are written signed or unsigned. */
static Expr *integer_argument(Checker *c, Expr *argument, Range range)
{
    int64_t value = 0;
    if (!expr_constant_integer(c, argument, range.name, &value))
        return c->error;
    if (!expr_is_constant(argument))
        return without_conversion(argument);
    if (value < range.least || value > range.most)
        return check_error(c, argument->at, "%s must be from %D to %D", range.name, range.least, range.most);
    return expr_scalar(c, argument->at, SCALAR_UINT, value_decode(SCALAR_UINT, (uint64_t)value));
}

static Expr *flag_argument(Checker *c, Expr *argument)
{
    if (expr_is_error(argument) ||
        (type_is_scalar_of(argument->type, SCALAR_BOOL) && expr_is_constant_or_specialization(argument)))
        return argument;
    return check_error(c, argument->at, "whether a view has dimensions must be a constant bool");
}

/* Tensor types may leave out their later arguments: no clamping, no dimensions of their own, and no permutation. */
static Expr *argument_at(Checker *c, Location at, OpaqueId id, Exprs arguments, uint32_t index, uint32_t count)
{
    bool is_flag = id == OPAQUE_TENSOR_VIEW && index == 1;
    if (index >= arguments.count)
        return expr_scalar(c, at, is_flag ? SCALAR_BOOL : SCALAR_UINT, (Value){.bits = index < 2 ? 0 : index - 2});
    return is_flag ? flag_argument(c, arguments.items[index])
                   : integer_argument(c, arguments.items[index], argument_range(id, index, count));
}

static uint32_t argument_count(OpaqueId id, const Expr *first)
{
    if (id == OPAQUE_TENSOR_VIEW)
        return 2 + (expr_is_constant(first) ? (uint32_t)MIN(first->values[0].bits, MOST_DIMENSIONS) : 0);
    return id == OPAQUE_COOPMAT ? 4 : id == OPAQUE_COOPMAT_NV ? 3 : 2;
}

static bool check_matrix_scope(Checker *c, Location at, const Expr *scope)
{
    return !expr_is_constant(scope) || scope->values[0].bits != SpvScopeWorkgroup ||
           check_that(c, check_is_in(c, STAGES_WORKGROUP), at, "this stage has no workgroup to share a matrix");
}

static bool check_permutation(Checker *c, Location at, Expr *const *parameters, uint32_t count)
{
    for (uint32_t i = 2; i < count; i++)
        for (uint32_t k = 2; k < i; k++)
            if (expr_is_same(parameters[i], parameters[k]))
                return check_that(c, false, at, "a view's permutation must name each dimension once");
    return true;
}

const Type *type_of_generic(Checker *c, Location at, OpaqueId id, ScalarId scalar, Exprs arguments)
{
    uint32_t count = argument_count(id, arguments.count ? arguments.items[0] : c->error);
    if (scalar ? arguments.count != count : arguments.count > count)
        return check_error(c, at, "%s takes %u arguments", word_text(opaques[id].word), count + (scalar != SCALAR_NONE))
            ->type;
    Expr **parameters = ARENA_ARRAY(c->arena, Expr *, count);
    for (uint32_t i = 0; i < count; i++)
        if (expr_is_error(parameters[i] = argument_at(c, at, id, arguments, i, count)))
            return c->types->error;
    if (scalar ? !check_matrix_scope(c, at, parameters[MATRIX_SCOPE]) : !check_permutation(c, at, parameters, count))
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
