/* Types with arguments. Those that follow any component type become the type's `parameters`:
 *
 *     coopmat<float16_t, scope, rows, columns, use>               GL_KHR_cooperative_matrix
 *     fcoopmatNV<16, scope, rows, columns>                        GL_NV_cooperative_matrix
 *     tensorLayoutNV<dimensions, clamp mode>                      GL_NV_cooperative_matrix2
 *     tensorViewNV<dimensions, has dimensions, permutation...>    GL_NV_cooperative_matrix2
 *     tensorARM<float16_t, rank>                                  GL_ARM_tensors
 *
 * long_vector.c makes vector<T, N> and coopvecNV<T, N>, which have a size as arrays do. */
#include "check/expression/expression.h"
#include "check/expression/internal.h"

/* Indices into a tensor type's parameters. A view's permutation has one for each dimension. */
enum { TENSOR_DIMENSIONS = 0, TENSOR_CLAMP_MODE = 1, VIEW_HAS_DIMENSIONS = 1, VIEW_PERMUTATION = 2 };

enum { MOST_DIMENSIONS = 5, LAST_CLAMP_MODE = 4 };

/* The values that an integer parameter may have, and what messages call it. */
typedef struct {
    const char *name;
    int64_t least, most;
} ParameterRange;

static bool is_matrix(OpaqueId id)
{
    return id == OPAQUE_COOPMAT || id == OPAQUE_COOPMAT_NV;
}

static bool is_flag_parameter(OpaqueId id, uint32_t index)
{
    return id == OPAQUE_TENSOR_VIEW && index == VIEW_HAS_DIMENSIONS;
}

/* A view's count depends on its first argument, which has not been checked yet. */
static uint32_t parameter_count(OpaqueId id, Exprs arguments)
{
    if (id == OPAQUE_COOPMAT)
        return MATRIX_USE + 1;
    if (id == OPAQUE_COOPMAT_NV)
        return MATRIX_COLUMNS + 1;
    if (id != OPAQUE_TENSOR_VIEW)
        return TENSOR_CLAMP_MODE + 1;

    if (arguments.count == 0 || !expr_is_constant(arguments.items[TENSOR_DIMENSIONS]))
        return VIEW_PERMUTATION;
    uint64_t dimensions = arguments.items[TENSOR_DIMENSIONS]->values[0].bits;
    return VIEW_PERMUTATION + (uint32_t)MIN(dimensions, MOST_DIMENSIONS);
}

static ParameterRange matrix_range(uint32_t index)
{
    if (index == MATRIX_SCOPE)
        return (ParameterRange){"a matrix's scope", SpvScopeWorkgroup, SpvScopeSubgroup};
    if (index == MATRIX_USE)
        return (ParameterRange){"a matrix's use", USE_A, USE_ACCUMULATOR};
    return (ParameterRange){"a matrix's size", 0, INT32_MAX};
}

/* `count` is how many parameters the type has. */
static ParameterRange parameter_range(OpaqueId id, uint32_t index, uint32_t count)
{
    if (is_matrix(id))
        return matrix_range(index);
    if (index == TENSOR_DIMENSIONS)
        return (ParameterRange){"a tensor's number of dimensions", 1, MOST_DIMENSIONS};
    if (id == OPAQUE_TENSOR_VIEW)
        return (ParameterRange){"a dimension in a permutation", 0, count - VIEW_PERMUTATION - 1};
    return (ParameterRange){"a clamp mode", 0, LAST_CLAMP_MODE};
}

/* Types are the same if their parameters are. So a constant always becomes a uint, and a specialization constant is
 * stripped of an implicit conversion. */
static Expr *integer_parameter(Checker *c, Expr *argument, ParameterRange range)
{
    int64_t value = 0;
    if (!expr_constant_integer(c, argument, range.name, &value))
        return c->error;

    if (!expr_is_constant(argument)) {
        bool is_converted = argument->kind == EXPR_CONVERT && !(argument->flags & IS_EXPLICIT);
        return is_converted ? argument->operands[0] : argument;
    }

    if (value < range.least || value > range.most)
        return check_error(c, argument->at, "%s must be from %D to %D", range.name, range.least, range.most);
    return expr_scalar(c, argument->at, SCALAR_UINT, value_decode(scalar_number(SCALAR_UINT), (uint64_t)value));
}

static Expr *flag_parameter(Checker *c, Expr *argument)
{
    bool is_flag = type_is_scalar_of(argument->type, SCALAR_BOOL) && expr_is_constant_or_specialization(argument);
    if (is_flag || expr_is_error(argument))
        return argument;
    return check_error(c, argument->at, "whether a view has dimensions must be a constant bool");
}

/* A tensor type may leave out its later arguments. It then does not clamp, has no dimensions of its own, and has the
 * identity for its permutation. */
static Expr *default_parameter(Checker *c, Location at, OpaqueId id, uint32_t index)
{
    if (is_flag_parameter(id, index))
        return expr_scalar(c, at, SCALAR_BOOL, (Value){.bits = false});

    uint32_t value = index < VIEW_PERMUTATION ? 0 : index - VIEW_PERMUTATION;
    return expr_scalar(c, at, SCALAR_UINT, (Value){.bits = value});
}

/* Returns `count` parameters, or null after an error. */
static Expr **make_parameters(Checker *c, Location at, OpaqueId id, Exprs arguments, uint32_t count)
{
    Expr **parameters = ARENA_ARRAY(c->arena, Expr *, count);
    for (uint32_t i = 0; i < count; i++) {
        if (i >= arguments.count)
            parameters[i] = default_parameter(c, at, id, i);
        else if (is_flag_parameter(id, i))
            parameters[i] = flag_parameter(c, arguments.items[i]);
        else
            parameters[i] = integer_parameter(c, arguments.items[i], parameter_range(id, i, count));

        if (expr_is_error(parameters[i]))
            return NULL;
    }
    return parameters;
}

static bool check_argument_count(Checker *c, Location at, OpaqueId id, uint32_t given, uint32_t parameters)
{
    bool is_right = is_matrix(id) ? given == parameters : given <= parameters;
    if (is_right)
        return true;

    /* As the shader writes it, a matrix has one more, for its component. */
    uint32_t written = is_matrix(id) ? parameters + 1 : parameters;
    return check_fail(c, at, "%s takes %u arguments", known_text(opaques[id].known), written);
}

static bool check_matrix_scope(Checker *c, Location at, const Expr *scope)
{
    bool is_workgroup = expr_is_constant(scope) && scope->values[0].bits == SpvScopeWorkgroup;
    if (is_workgroup && !check_is_in(c, STAGES_WORKGROUP))
        return check_fail(c, at, "this stage has no workgroup to share a matrix");
    return true;
}

static bool check_permutation(Checker *c, Location at, Expr *const *parameters, uint32_t count)
{
    for (uint32_t i = VIEW_PERMUTATION; i < count; i++)
        for (uint32_t k = VIEW_PERMUTATION; k < i; k++)
            if (expr_is_same(parameters[i], parameters[k]))
                return check_fail(c, at, "a view's permutation must name each dimension once");
    return true;
}

const Type *type_of_generic(Checker *c, Location at, OpaqueId id, ScalarId scalar, Exprs arguments)
{
    uint32_t count = parameter_count(id, arguments);
    if (!check_argument_count(c, at, id, arguments.count, count))
        return c->types->error;

    Expr **parameters = make_parameters(c, at, id, arguments, count);
    if (!parameters)
        return c->types->error;
    if (is_matrix(id) && !check_matrix_scope(c, at, parameters[MATRIX_SCOPE]))
        return c->types->error;
    if (id == OPAQUE_TENSOR_VIEW && !check_permutation(c, at, parameters, count))
        return c->types->error;

    return type_opaque(c->types, id, scalar, parameters, count, NULL);
}

/* A KHR matrix's first argument is the type of its components. SCALAR_NONE after an error. */
static ScalarId component_from_type(Checker *c, const Expr *argument)
{
    const Type *type = argument->type;
    if (argument->kind == EXPR_TYPE && type->kind == TYPE_SCALAR && type->scalar != SCALAR_BOOL)
        return (ScalarId)type->scalar;

    check_error(c, argument->at, "expected the type of the matrix's components");
    return SCALAR_NONE;
}

/* An NV matrix's keyword gives the kind of its components, and its first argument their width. SCALAR_NONE after an
 * error. */
static ScalarId component_from_width(Checker *c, const Keyword *keyword, Expr *argument)
{
    int64_t width = 0;
    if (!expr_constant_integer(c, argument, "a component's width", &width))
        return SCALAR_NONE;

    unsigned kind = scalars[keyword->type.scalar].kind;
    for (ScalarId scalar = SCALAR_NONE + 1; scalar < SCALAR_COUNT; scalar++)
        if (scalars[scalar].kind == kind && scalars[scalar].width == width && !scalars[scalar].is_conversion_only)
            return scalar;

    check_error(c, argument->at, "%s has no components of %D bits", known_text(keyword->known), width);
    return SCALAR_NONE;
}

static const Type *matrix_type(Checker *c, Location at, const Keyword *keyword, Exprs arguments)
{
    c->unit->needs_memory_model = true;
    c->unit->needs_storage_buffers = true;

    Expr *first = arguments.items[0];
    ScalarId scalar = keyword->type.scalar ? component_from_width(c, keyword, first) : component_from_type(c, first);
    if (scalar == SCALAR_NONE)
        return c->types->error;

    Exprs rest = {.items = arguments.items + 1, .count = arguments.count - 1};
    return type_of_generic(c, at, (OpaqueId)keyword->type.detail, scalar, rest);
}

static bool require_tensor_element(Checker *c, Location at, ScalarId scalar)
{
    if (scalar == SCALAR_BFLOAT)
        return check_require(c, at, FEATURE_BFLOAT16_TENSORS);
    if (scalar == SCALAR_E4M3)
        return check_require(c, at, FEATURE_E4M3_TENSORS);
    return scalar != SCALAR_E5M2 || check_require(c, at, FEATURE_E5M2_TENSORS);
}

ScalarId generic_scalar_argument(Checker *c, Location at, OpaqueId id, Exprs arguments)
{
    const Expr *first = arguments.items[0];
    if (expr_is_error(first))
        return SCALAR_NONE;

    if (arguments.count != 2 || first->kind != EXPR_TYPE || first->type->kind != TYPE_SCALAR) {
        check_error(c, at, "%s takes a scalar type and a number", known_text(opaques[id].known));
        return SCALAR_NONE;
    }
    return require_arithmetic(c, at, first->type) ? (ScalarId)first->type->scalar : SCALAR_NONE;
}

static const Type *tensor_type(Checker *c, Location at, Exprs arguments)
{
    ScalarId scalar = generic_scalar_argument(c, at, OPAQUE_TENSOR, arguments);
    if (scalar == SCALAR_NONE || !require_tensor_element(c, at, scalar))
        return c->types->error;

    Expr *rank = integer_parameter(c, arguments.items[1], (ParameterRange){"a tensor's rank", 1, INT32_MAX});
    if (expr_is_error(rank))
        return c->types->error;

    c->unit->needs_storage_buffers = true;
    return type_opaque(c->types, OPAQUE_TENSOR, scalar, arena_copy(c->arena, &rank, sizeof(Expr *)), 1, NULL);
}

Expr *type_expr_generic(Checker *c, Location at, const Keyword *keyword, uint32_t list)
{
    Exprs arguments = list_take(c, list);
    OpaqueId id = (OpaqueId)keyword->type.detail;

    if (id == OPAQUE_LONG_VECTOR || id == OPAQUE_COOPVEC)
        return type_expr(c, at, long_vector_type(c, at, id, arguments));
    if (id == OPAQUE_TENSOR)
        return type_expr(c, at, tensor_type(c, at, arguments));
    if (is_matrix(id))
        return type_expr(c, at, matrix_type(c, at, keyword, arguments));
    return type_expr(c, at, type_of_generic(c, at, id, SCALAR_NONE, arguments));
}
