/* Constructors (GLSL 5.4) and initialiser lists (4.1.11).
 *
 * The operands of an EXPR_CONSTRUCT already have the result's scalar, or its elements' or members' types. A constructor
 * that only changes the type of one value becomes an EXPR_CONVERT. */
#include "check/expression/expression.h"
#include "check/expression/internal.h"

#include <assert.h>

/* The size of a bindless sampler's or image's handle (GL_ARB_bindless_texture). */
enum { HANDLE_BITS = 64 };

static Expr *new_construction(Checker *c, Location at, const Type *type, Exprs parts)
{
    for (uint32_t i = 0; i < parts.count; i++)
        if (expr_is_error(parts.items[i]))
            return c->error;

    return fold(c, expr_new(c->arena, EXPR_CONSTRUCT, at, type, parts.items, parts.count));
}

static Expr *new_construction_from(Checker *c, Location at, const Type *type, Expr *part)
{
    return new_construction(c, at, type, (Exprs){.items = &part, .count = 1});
}

/* Scalars, vectors and matrices */

/* Whether a constructor of `to` can take `from` apart. A matrix gives a long vector only components of its scalar. */
static bool gives_components(const Type *from, const Type *to)
{
    if (from->kind == TYPE_LONG_VECTOR)
        return true;
    if (from->kind == TYPE_MATRIX && to->kind == TYPE_LONG_VECTOR)
        return scalars[to->scalar].matrix;
    return type_is_basic(from);
}

/* The arguments must be one scalar, or enough components for the result. Only the last may have some left over. */
static bool check_component_count(Checker *c, Location at, const Type *type, Exprs arguments)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Expr *argument = arguments.items[i];
        if (!gives_components(argument->type, type))
            return check_fail(c, argument->at, "%T cannot be made from %T", type, argument->type);
        if (count >= type->components)
            return check_fail(c, argument->at, "too many arguments to make %T", type);

        if (type->kind == TYPE_MATRIX && argument->type->kind == TYPE_MATRIX) {
            if (arguments.count > 1)
                return check_fail(c, at, "a matrix made from a matrix takes no other argument");
            return check_require(c, at, FEATURE_MATRIX_FROM_MATRIX);
        }
        count += argument->type->components;
    }

    bool is_one_scalar = arguments.count == 1 && arguments.items[0]->type->kind == TYPE_SCALAR;
    if (!is_one_scalar && count < type->components)
        return check_fail(c, at, "%T needs %u components, but has %u", type, type->components, count);
    return true;
}

/* A conversion to or from bool is a comparison or a selection, which a scalar without operators does not have. */
static bool has_conversion(unsigned from, unsigned to)
{
    if (from == SCALAR_BOOL)
        return !scalars[to].is_conversion_only;
    if (to == SCALAR_BOOL)
        return !scalars[from].is_conversion_only;
    return true;
}

/* With a storage extension alone, a small float converts only to a float, a small integer only to an integer, and
 * either is made from only one argument. */
static bool check_conversions(Checker *c, Location at, const Type *type, Exprs arguments)
{
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *from = arguments.items[i]->type;
        bool makes_cooperative_bools = from->holds & HOLDS_COOPERATIVE && type->scalar == SCALAR_BOOL;
        if (!has_conversion(from->scalar, type->scalar) || makes_cooperative_bools)
            return check_fail(c, at, "%T cannot be made from %T", type, from);

        bool keeps_kind = type_is_float(from) ? type_is_float(type) : type_is_integer(type);
        if (!keeps_kind && !require_arithmetic(c, at, from))
            return false;
    }

    if (arguments.count > 1)
        return require_arithmetic(c, at, type);
    return true;
}

/* Gives an argument the scalar of `type`. */
static Expr *convert_argument(Checker *c, Location at, const Type *type, Expr *argument)
{
    /* Only floats have matrices. For any other scalar, the components that are needed go into a vector first. */
    const Type *from = argument->type;
    if (from->kind == TYPE_MATRIX && !scalars[type->scalar].matrix) {
        const Type *vector = type_vector(c->types, (ScalarId)from->scalar, MIN(from->components, type->components));
        argument = new_construction_from(c, at, vector, argument);
    }

    return expr_convert_scalars(c, argument, (ScalarId)type->scalar, IS_EXPLICIT);
}

static Expr *construct_basic(Checker *c, Location at, const Type *type, Exprs arguments)
{
    assert(type_is_basic(type) || type->kind == TYPE_LONG_VECTOR);
    if (!check_component_count(c, at, type, arguments))
        return c->error;
    if (!check_conversions(c, at, type, arguments))
        return c->error;

    const Type *first = arguments.items[0]->type;
    bool keeps_shape = arguments.count == 1 && first->rows == type->rows && first->columns == type->columns;
    if (keeps_shape && type_is_basic(type) && first->scalar != type->scalar)
        return expr_convert_scalars(c, arguments.items[0], (ScalarId)type->scalar, IS_EXPLICIT);

    for (uint32_t i = 0; i < arguments.count; i++)
        arguments.items[i] = convert_argument(c, at, type, arguments.items[i]);
    return new_construction(c, at, type, arguments);
}

/* A long vector is made like a plain one, or from a long vector of either kind that has its size. */
static Expr *construct_long_vector(Checker *c, Location at, const Type *type, Exprs arguments)
{
    Expr *first = arguments.items[0];
    if (arguments.count == 1 && type_has_same_long_size(first->type, type)) {
        if (!check_conversions(c, at, type, arguments))
            return c->error;

        Expr *expr = expr_new(c->arena, EXPR_CONVERT, at, type, &first, 1);
        expr->flags |= IS_EXPLICIT;
        return fold(c, expr);
    }

    /* Components are counted by the defaults of specialization constants. */
    return construct_basic(c, at, type, arguments);
}

/* Arrays, structs and lists */

/* Takes one value for each element, member, column or component. Only implicit conversions apply. */
static Expr *construct_from_parts(Checker *c, Location at, const Type *type, Exprs parts)
{
    if (type->length && parts.count != type->length)
        return check_error(c, at, "%T needs %u values, but has %u", type, type->length, parts.count);
    if ((type->holds & HOLDS_OPAQUE && !check_is_bindless(c, type)) || type_is_block(type))
        return check_error(c, at, "%T cannot be constructed", type);
    if (type->kind == TYPE_ARRAY && type->size)
        return check_error(c, at, "an array whose size is a specialization constant cannot be constructed");

    for (uint32_t i = 0; i < parts.count; i++) {
        parts.items[i] = expr_initializer(c, type_part(type, i), parts.items[i]);
        if (expr_is_error(parts.items[i]))
            return c->error;

        /* The first element settles any sizes that the array's type left open. */
        if (type->kind == TYPE_ARRAY && i == 0)
            type = type_array(c->types, parts.items[0]->type, parts.count, NULL);
    }

    if (!require_arithmetic(c, at, type))
        return c->error;
    return new_construction(c, at, type, parts);
}

/* Samplers, references and other opaque types */

/* As in sampler2D(texture, sampler), from GL_KHR_vulkan_glsl. */
static Expr *construct_sampler(Checker *c, Location at, const Type *type, Exprs arguments)
{
    assert(type->kind == TYPE_IMAGE);
    unsigned traits = (type->traits & ~(IMAGE_COMBINED | IMAGE_SHADOW)) | IMAGE_TEXTURE;
    const Type *texture_type = type_image(c->types, (ScalarId)type->scalar, traits);

    const Expr *texture = arguments.items[0];
    bool has_sampler = arguments.count == 2 && type_is_sampler(arguments.items[1]->type);
    if (texture->type != texture_type || !has_sampler)
        return check_error(c, at, "%T is made from a %T and a sampler", type, texture_type);

    /* As in glslang, a texture is a depth image if the first sampler that it meets is a samplerShadow. */
    if (texture->kind == EXPR_VARIABLE && !texture->symbol->is_sampled) {
        texture->symbol->is_sampled = true;
        texture->symbol->is_compared = type_is_opaque_of(arguments.items[1]->type, OPAQUE_SHADOW_SAMPLER);
    }

    Expr *expr = new_construction(c, at, type, arguments);
    expr->precision = texture->precision;
    return expr;
}

/* Whether a type can hold an address. Reports a uvec2 that lacks the extension for it. */
static bool check_holds_address(Checker *c, Location at, const Type *type)
{
    if (type == type_vector(c->types, SCALAR_UINT, 2))
        return check_require(c, at, FEATURE_REFERENCE_UVEC2);
    return type->kind == TYPE_REFERENCE || type_is_scalar_of(type, SCALAR_UINT64);
}

/* Whether the constructor makes an acceleration structure from an address, or converts to or from a reference. */
static bool is_address_cast(Checker *c, Location at, const Type *from, const Type *to)
{
    if (type_is_opaque_of(to, OPAQUE_ACCELERATION))
        return from == type_vector(c->types, SCALAR_UINT, 2) || type_is_scalar_of(from, SCALAR_UINT64);
    if (to->kind != TYPE_REFERENCE && from->kind != TYPE_REFERENCE)
        return false;

    return check_holds_address(c, at, to) && check_holds_address(c, at, from);
}

/* References, addresses, acceleration structures and cooperative matrices are made from one value. */
static Expr *construct_from_one(Checker *c, Location at, const Type *type, Exprs arguments)
{
    if (arguments.count > 1)
        return check_error(c, at, "too many arguments to make %T", type);

    Expr *value = arguments.items[0];
    const Type *from = value->type;
    if (type->kind == TYPE_COOPERATIVE && from->kind == TYPE_SCALAR) {
        Expr *component = expr_convert_scalars(c, value, (ScalarId)type->scalar, IS_EXPLICIT);
        return new_construction_from(c, at, type, component);
    }

    if (!is_address_cast(c, at, from, type) && !cooperative_converts(c, at, from, type))
        return check_error(c, at, "%T cannot be made from %T", type, from);

    Expr *expr = expr_new(c->arena, EXPR_CONVERT, at, type, &value, 1);
    expr->flags |= IS_EXPLICIT;
    return fold(c, expr);
}

/* Whether the constructor turns a bindless sampler or image into the bits of its handle, or those into one. */
static bool is_handle_cast(Checker *c, const Type *type, Exprs arguments)
{
    const Type *from = arguments.items[0]->type;
    bool has_one_image = (type->kind == TYPE_IMAGE) != (from->kind == TYPE_IMAGE);
    if (!has_one_image || arguments.count != 1 || !check_has(c, FEATURE_BINDLESS))
        return false;

    const Type *handle = type->kind == TYPE_IMAGE ? from : type;
    return type_is_integer(handle) && handle->rows * scalars[handle->scalar].width == HANDLE_BITS;
}

/* Reports each argument that cannot be read, and returns whether all can. */
static bool read_arguments(Checker *c, Exprs arguments)
{
    bool are_valid = true;
    for (uint32_t i = 0; i < arguments.count; i++) {
        arguments.items[i] = expr_value(c, arguments.items[i]);
        are_valid &= !expr_is_error(arguments.items[i]);
    }
    return are_valid;
}

Expr *expr_construct(Checker *c, Location at, const Type *type, Exprs arguments)
{
    bool are_valid = read_arguments(c, arguments);
    if (!are_valid || type_is_error(type))
        return c->error;
    if (type->kind == TYPE_ARRAY && !check_require(c, at, FEATURE_ARRAY_VALUES))
        return c->error;
    if (arguments.count == 0)
        return check_error(c, at, "a constructor needs arguments");

    if (type_is_aggregate(type))
        return construct_from_parts(c, at, type, arguments);
    if (type->kind == TYPE_LONG_VECTOR)
        return construct_long_vector(c, at, type, arguments);
    if (is_handle_cast(c, type, arguments))
        return expr_new(c->arena, EXPR_CONVERT, at, type, arguments.items, 1);
    if (type->kind == TYPE_IMAGE && type->traits & IMAGE_COMBINED)
        return construct_sampler(c, at, type, arguments);
    if (type_is_basic(type) && arguments.items[0]->type->kind != TYPE_REFERENCE)
        return construct_basic(c, at, type, arguments);
    return construct_from_one(c, at, type, arguments);
}

/* Initialisers */

Expr *expr_list(Checker *c, Location at, uint32_t list)
{
    Exprs items = list_take(c, list);
    Expr *expr = expr_new(c->arena, EXPR_LIST, at, c->types->none, items.items, items.count);
    expr_check_depth(c, expr);
    return expr;
}

/* Takes the array sizes that `type` lacks from `like`. */
static const Type *complete_sizes(Checker *c, const Type *type, const Type *like)
{
    if (type->kind != TYPE_ARRAY || like->kind != TYPE_ARRAY || !(type->holds & HOLDS_UNSIZED))
        return type;

    const Type *element = complete_sizes(c, type->element, like->element);
    const Type *sized = type_is_unsized(type) ? like : type;
    return type_array(c->types, element, sized->length, sized->size);
}

static Expr *initialize_from_value(Checker *c, const Type *type, Expr *initializer)
{
    Expr *value = expr_value(c, initializer);
    value = expr_convert(c, value, complete_sizes(c, type, value->type));
    if (expr_is_error(value))
        return value;

    if (!require_fixed_size(c, initializer->at, value->type))
        return c->error;
    return require_copyable(c, initializer->at, value->type) ? value : c->error;
}

/* `{}` makes all of a value zero (GL_EXT_null_initializer). */
static Expr *initialize_to_zero(Checker *c, Location at, const Type *type)
{
    if (!check_require(c, at, FEATURE_NULL_INITIALIZER))
        return c->error;
    if (!require_copyable(c, at, type))
        return c->error;
    if (type->holds & (HOLDS_REFERENCE | HOLDS_SEALED))
        return check_error(c, at, "%T has no zero, and so cannot be initialised with {}", type);

    return expr_new_leaf(c->arena, EXPR_NULL, at, type);
}

static bool takes_list(const Type *type)
{
    bool is_vector = type->kind == TYPE_VECTOR || type->kind == TYPE_LONG_VECTOR;
    return type_is_aggregate(type) || is_vector || type->kind == TYPE_MATRIX;
}

Expr *expr_initializer(Checker *c, const Type *type, Expr *initializer)
{
    if (initializer->kind != EXPR_LIST)
        return initialize_from_value(c, type, initializer);
    if (type_is_error(type))
        return c->error;

    Location at = initializer->at;
    if (initializer->count == 0)
        return initialize_to_zero(c, at, type);

    if (!check_require(c, at, FEATURE_INITIALIZER_LISTS))
        return c->error;
    if (!takes_list(type))
        return check_error(c, at, "%T cannot be initialised from a list", type);
    return construct_from_parts(c, at, type, (Exprs){.items = initializer->operands, .count = initializer->count});
}

Expr *expr_cast(Checker *c, const Expr *type, Expr *operand)
{
    if (expr_is_error(type) || !check_require(c, type->at, FEATURE_CASTS))
        return c->error;
    if (!type_is_basic(type->type) && type->type->kind != TYPE_REFERENCE)
        return check_error(c, type->at, "cannot cast to %T: use a constructor", type->type);

    return expr_construct(c, type->at, type->type, (Exprs){.items = &operand, .count = 1});
}
