/* Subscripts and .length() (GLSL 4.1.9, 5.5 to 5.7).
 *
 * An array may be declared without a size. The way that it is indexed is then noted in its Indexing, from which it gets
 * a size once the whole stage has been read (interface/implicit_size.c). */
#include "check/expression/expression.h"
#include "check/expression/internal.h"

#include <assert.h>

/* Null for an array that is neither a variable nor a member, nor an element of a member. */
static Indexing *indexing_of(const Expr *array)
{
    if (array->kind == EXPR_VARIABLE)
        return &array->symbol->indexing;

    while (array->kind == EXPR_INDEX)
        array = array->operands[0];
    return array->kind == EXPR_MEMBER ? &expr_member_of(array)->indexing : NULL;
}

/* Null for an array that is not built in. */
static const BuiltinVariable *builtin_of(const Expr *array)
{
    if (array->kind == EXPR_VARIABLE)
        return array->symbol->builtin;
    if (array->kind == EXPR_MEMBER)
        return expr_member_of(array)->builtin;
    return NULL;
}

/* Whether it is the last member of a block or struct with this storage. */
static bool is_last_member(const Expr *array, unsigned storage)
{
    if (array->kind != EXPR_MEMBER || expr_qualifiers(array).storage != storage)
        return false;

    const Type *base = array->operands[0]->type;
    const Type *owner = base->kind == TYPE_REFERENCE ? base->element : base;
    return array->member + 1 == owner->length;
}

/* The last member of a buffer block takes its size from the buffer. */
static bool is_runtime_sized(const Expr *array)
{
    return type_is_unsized(array->type) && is_last_member(array, STORAGE_BUFFER);
}

/* Whether constant indices are held to the type's `length`. The default of a size with a constant_id counts as a
 * length, but that of a size which is computed from specialization constants does not. */
static bool has_known_bound(const Type *type)
{
    if (type->kind == TYPE_LONG_VECTOR)
        return !type->size;
    if (type->kind != TYPE_ARRAY)
        return type->kind != TYPE_COOPERATIVE;
    if (type_is_unsized(type))
        return false;
    return !type->size || expr_has_constant_id(type->size);
}

static bool check_constant_index(Checker *c, Expr *base, Expr *index)
{
    assert(expr_is_constant(index));
    const Type *type = base->type;
    int64_t value = 0;
    expr_constant_integer(c, index, "an index", &value);

    if (value >= INT32_MAX && is_runtime_sized(base) && check_has(c, FEATURE_WIDE_INDICES))
        return true;

    int64_t bound = has_known_bound(type) ? type->length : INT32_MAX;
    if (value < 0 || value >= bound)
        return check_fail(c, index->at, "index %D is out of range for %T", value, type);

    Indexing *indexing = type_is_unsized(type) ? indexing_of(base) : NULL;
    if (!indexing)
        return true;

    uint32_t length = (uint32_t)value + 1;
    indexing->least_length = MAX(indexing->least_length, length);
    return builtin_check_length(c, index->at, builtin_of(base), length);
}

/* Whether an array without a size is sure to get one from the stage, the device or a buffer. */
static bool is_sized_elsewhere(const Checker *c, const Expr *array)
{
    if (array->kind != EXPR_VARIABLE)
        return is_runtime_sized(array);

    bool is_per_vertex = unit_is_arrayed(c->unit, &array->symbol->qualifiers);
    if (is_per_vertex && !check_is_in(c, STAGES_GEOMETRY))
        return true;
    return expr_is_builtin_variable(array, SpvBuiltInSampleMask);
}

/* Whether it is a variable whose elements are descriptors: blocks, samplers, images and the like. */
static bool is_descriptor_array(const Expr *array)
{
    if (array->kind != EXPR_VARIABLE)
        return false;

    bool holds_resources = type_is_block(type_without_arrays(array->type)) || array->type->holds & HOLDS_OPAQUE;
    return holds_resources && storage_is(array->symbol->qualifiers.storage, STORAGES_UNIFORM | STORAGES_BUFFER);
}

static bool ends_heap(const Expr *array)
{
    return is_last_member(array, STORAGE_RESOURCE_HEAP) || is_last_member(array, STORAGE_SAMPLER_HEAP);
}

static bool check_variable_index_of_unsized(Checker *c, Location at, Expr *array)
{
    if (is_last_member(array, STORAGE_UNIFORM)) {
        bool is_allowed = check_require(c, at, FEATURE_UNSIZED_UNIFORMS);
        expr_member_of(array)->indexing.is_dynamic = is_allowed;
        return is_allowed;
    }

    if (is_sized_elsewhere(c, array) || ends_heap(array))
        return true;
    if (!is_descriptor_array(array))
        return check_fail(c, at, "an array needs a size before it is indexed by a variable");

    array->symbol->indexing.is_dynamic = true;
    return symbol_is_in_heap(array->symbol) || check_require(c, at, FEATURE_INDEXED_UNSIZED);
}

/* Whether it is a fragment output that the shader declares. `variable` may be null. */
static bool is_user_fragment_output(const Checker *c, const Symbol *variable)
{
    if (!variable || variable->qualifiers.storage != STORAGE_OUT || !check_is_in(c, STAGES_FRAGMENT))
        return false;
    return !variable->builtin && !variable->is_parameter;
}

/* GL_ARB_shader_image_load_store lets any integer index an array of images, and GL_ARB_bindless_texture one of
 * samplers too. */
static bool extension_allows_any_index(Checker *c, const Type *element)
{
    if (element->kind != TYPE_IMAGE)
        return false;
    return check_has(c, FEATURE_BINDLESS) || (element->traits & IMAGE_STORAGE && check_has(c, FEATURE_INDEXED_IMAGES));
}

/* Some arrays take only constant indices in some versions (GLSL 4.1.7, 4.3.9; ESSL 4.3.6). */
static bool check_variable_index(Checker *c, Location at, Expr *base)
{
    /* SPIR-V can index a vector's value at run time, but anything else only through a pointer. */
    Symbol *variable = expr_variable(base);
    if (variable && base->type->kind != TYPE_VECTOR)
        variable->needs_address = true;

    if (base->type->kind != TYPE_ARRAY)
        return true;
    if (type_is_unsized(base->type) && !check_variable_index_of_unsized(c, at, base))
        return false;
    if (is_user_fragment_output(c, variable) && !check_has(c, FEATURE_INDEXED_FRAGMENT_OUTPUTS))
        return check_fail(c, at, "in ES a fragment output's index must be constant");

    const Type *element = type_without_arrays(base->type);
    unsigned storage = variable ? variable->qualifiers.storage : STORAGE_NONE;
    if (type_is_block(element) && storage == STORAGE_BUFFER && !check_has(c, FEATURE_INDEXED_BUFFER_BLOCKS))
        return check_fail(c, at, "in ES a buffer block's index must be constant");

    bool is_resource = element->kind == TYPE_IMAGE || (type_is_block(element) && storage == STORAGE_UNIFORM);
    if (!is_resource || check_has(c, FEATURE_LEGACY_INDEXED_OPAQUE) || extension_allows_any_index(c, element))
        return true;
    return check_require(c, at, FEATURE_INDEXED_OPAQUE);
}

static bool check_index(Checker *c, Location at, Expr *base, Expr *index)
{
    const Type *type = base->type;
    if (!type->element)
        return check_fail(c, at, "%T cannot be indexed", type);
    if (type->kind == TYPE_VECTOR && !require_arithmetic(c, at, type))
        return false;

    if (expr_is_constant(index))
        return check_constant_index(c, base, index);
    return check_variable_index(c, at, base);
}

Expr *expr_subscript(Checker *c, Location at, Expr *base, Expr *index)
{
    if (base->kind == EXPR_TYPE)
        return type_expr_array(c, at, base, index);

    base = expr_operand(c, base);
    if (!index)
        return expr_is_error(base) ? base : check_error(c, at, "expected an index");

    index = expr_tolerated_value(c, index);
    if (expr_is_error(base) || expr_is_error(index))
        return c->error;
    if (!type_is_integer_scalar(index->type))
        return check_error(c, index->at, "an index must be an integer, not %T", index->type);

    /* GL_EXT_buffer_reference2 makes `reference[i]` the same as `reference + i`. */
    if (base->type->kind == TYPE_REFERENCE)
        return expr_binary(c, at, OP_ADD, base, index);
    if (!check_index(c, at, base, index))
        return c->error;

    Expr *expr = expr_new(c->arena, EXPR_INDEX, at, base->type->element, (Expr *[]){base, index}, 2);
    expr->precision = base->precision;
    expr = fold(c, expr);
    return c->language->client == CLIENTS_RELAXED ? lift_access(c, expr) : expr;
}

static Expr *constant_length(Checker *c, Location at, uint32_t length)
{
    return expr_scalar(c, at, SCALAR_INT, (Value){.integer = length});
}

/* A length that only the device knows. */
static Expr *device_length(Checker *c, Location at, Expr *base)
{
    Expr *expr = expr_new(c->arena, EXPR_LENGTH, at, type_scalar(c->types, SCALAR_INT), &base, 1);
    expr->precision = PRECISION_HIGHP;
    return expr;
}

static Expr *array_length(Checker *c, Location at, Expr *array)
{
    const Type *type = array->type;
    assert(type->kind == TYPE_ARRAY);
    if (type->size)
        return expr_convert_scalars(c, type->size, SCALAR_INT, IS_EXPLICIT);
    if (type->length)
        return constant_length(c, at, type->length);

    const BuiltinVariable *builtin = builtin_of(array);
    if (builtin && builtin->builtin == SpvBuiltInSampleMask && check_has(c, FEATURE_SIZED_SAMPLE_MASK))
        return constant_length(c, at, builtin_sample_mask_length(c));

    if (expr_is_dereference(array))
        return check_error(c, at, "an array behind a buffer reference has no length to ask for");
    if (!is_runtime_sized(array))
        return check_error(c, at, "this array's size is not known yet");
    return device_length(c, at, array);
}

Expr *expr_length(Checker *c, Location at, Expr *base)
{
    const Type *type = base->type;

    /* The components that one invocation holds of a cooperative matrix are settled when the pipeline is made. */
    if (type->kind == TYPE_COOPERATIVE) {
        Expr *expr = device_length(c, at, base);
        expr->flags = IS_SPECIALIZATION;
        return expr;
    }

    if (!check_require(c, at, type->kind == TYPE_ARRAY ? FEATURE_ARRAY_VALUES : FEATURE_VECTOR_LENGTH))
        return c->error;
    if (type->kind == TYPE_ARRAY)
        return array_length(c, at, base);
    if (type->kind == TYPE_LONG_VECTOR && type->size)
        return expr_convert_scalars(c, type->size, SCALAR_INT, IS_EXPLICIT);
    return constant_length(c, at, type->length);
}

/* GL_EXT_shader_64bit_indexing. Only a run-time array can be too long for an int. */
Expr *expr_length64(Checker *c, Location at, Expr *base)
{
    if (!check_require(c, at, FEATURE_WIDE_INDICES))
        return c->error;

    Expr *length = expr_length(c, at, base);
    if (expr_is_error(length))
        return length;
    if (!is_runtime_sized(base))
        return expr_convert_scalars(c, length, SCALAR_INT64, IS_EXPLICIT);

    length->type = type_scalar(c->types, SCALAR_INT64);
    return length;
}
