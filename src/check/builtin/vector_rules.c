/* The rules for calls that take cooperative vectors (GL_NV_cooperative_vector). A specialization constant's value is
 * not known here, and so passes. */
#include "check/builtin/call_rules.h"
#include "check/expression/expression.h"

/* The values of the extension's built-in constants. */
enum { LAST_PLAIN_TYPE = 10, FIRST_PACKED_TYPE = 1000491000, LAST_PACKED_TYPE, LAST_FLOAT8_TYPE = 1000491003 };
enum { LAST_MATRIX_LAYOUT = 3 };

/* Checks each array of the call. `storages` are the STORAGES_* that one may have. */
static bool check_arrays(Checker *c, const Expr *call, uint32_t allowed_storages)
{
    for (uint32_t i = 0; i < call->count; i++) {
        const Expr *array = call->operands[i];
        if (array->type->kind != TYPE_ARRAY)
            continue;

        Qualifiers qualifiers = expr_qualifiers(array);
        if (!storage_is(qualifiers.storage, allowed_storages) || layout_find(qualifiers.layout, LAYOUT_SHADER_RECORD))
            return check_fail(c, array->at, "%s cannot use an array of this storage", builtin_call_name(call));

        const Type *element = array->type->element;
        if ((element->kind != TYPE_SCALAR && element->kind != TYPE_VECTOR) || element->scalar == SCALAR_BOOL)
            return check_fail(c, array->at, "a cooperative vector's memory cannot be %T", array->type);
    }
    return true;
}

/* coopVecLoadNV and coopVecStoreNV. */
bool check_vector_memory(Checker *c, Expr *call)
{
    return check_arrays(c, call, STORAGES_BUFFER | STORAGES_SHARED);
}

/* coopVecReduceSumAccumulateNV, and the arrays of the functions below. */
bool check_vector_buffers(Checker *c, Expr *call)
{
    return check_arrays(c, call, STORAGES_BUFFER);
}

static bool is_component_type(uint64_t value)
{
    return value <= LAST_PLAIN_TYPE || (value >= FIRST_PACKED_TYPE && value <= LAST_FLOAT8_TYPE);
}

/* The arguments that must be one of the extension's constants. */
static bool check_enumerants(Checker *c, const Expr *call)
{
    static const KnownId types[] = {KNOWN_INPUTTYPE, KNOWN_MATRIXTYPE, KNOWN_BIASTYPE};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const Expr *type = builtin_argument(call, types[i]);
        if (type && expr_is_constant(type) && !is_component_type(type->values[0].bits))
            return check_fail(c, type->at, "this must be one of the gl_ComponentType constants");
    }

    const Expr *layout = builtin_argument(call, KNOWN_MATRIXLAYOUT);
    if (expr_is_constant(layout) && layout->values[0].bits > LAST_MATRIX_LAYOUT)
        return check_fail(c, layout->at, "this must be one of the gl_CooperativeVectorMatrixLayout constants");
    return true;
}

static bool may_have_size(const Type *vector, const Expr *size)
{
    return vector->size || expr_may_be(size, vector->length);
}

/* coopVecMatMulNV and coopVecMatMulAddNV. */
bool check_vector_product(Checker *c, Expr *call)
{
    if (!check_vector_buffers(c, call) || !check_enumerants(c, call))
        return false;

    const Type *result = call->operands[0]->type;
    if (!may_have_size(result, builtin_argument(call, KNOWN_M)))
        return check_fail(c, call->at, "M must be the size of the result, which is %T", result);

    const uint32_t results = 1U << SCALAR_HALF | 1U << SCALAR_FLOAT | 1U << SCALAR_INT | 1U << SCALAR_UINT;
    if (!(result->holds & results))
        return check_fail(c, call->at, "a product's components must be float16_t, float, int or uint");

    /* Each component of a packed input holds several values. */
    const Type *input = call->operands[1]->type;
    const Expr *input_type = builtin_argument(call, KNOWN_INPUTTYPE);
    bool may_be_packed = expr_may_be(input_type, FIRST_PACKED_TYPE) || expr_may_be(input_type, LAST_PACKED_TYPE);
    if (!may_be_packed && !may_have_size(input, builtin_argument(call, KNOWN_K)))
        return check_fail(c, call->at, "K must be the size of the input, which is %T", input);
    return true;
}

/* coopVecOuterProductAccumulateNV. */
bool check_outer_product(Checker *c, Expr *call)
{
    const Type *column = call->operands[0]->type;
    const Type *row = call->operands[1]->type;
    if (column->scalar != row->scalar)
        return check_fail(c, call->at, "%T and %T have no outer product, since their components differ", column, row);
    return check_vector_buffers(c, call) && check_enumerants(c, call);
}
