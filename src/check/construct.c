/* Constructors (GLSL 5.4) and initialiser lists (4.1.11).
 *
 * The operands of an EXPR_CONSTRUCT already have the result's scalar, or its elements' or members' types. */
#include "check/declarations.h"
#include "check/expressions.h"

static Expr *construction(Checker *c, Location at, const Type *type, Exprs parts)
{
    for (uint32_t i = 0; i < parts.count; i++)
        if (expr_is_error(parts.items[i]))
            return c->error;
    return fold(c, expr_new(c->arena, EXPR_CONSTRUCT, at, type, parts.items, parts.count));
}

static bool check_component_count(Checker *c, Location at, const Type *type, Exprs arguments)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *part = arguments.items[i]->type;
        if (!type_is_basic(part))
            return check_that(c, false, arguments.items[i]->at, "%T cannot be made from %T", type, part);
        if (count >= type->components)
            return check_that(c, false, arguments.items[i]->at, "too many arguments to make %T", type);
        if (type->kind == TYPE_MATRIX && part->kind == TYPE_MATRIX)
            return check_that(c, arguments.count == 1, at, "a matrix made from a matrix takes no other argument") &&
                   check_require(c, at, FEATURE_MATRIX_FROM_MATRIX);
        count += part->components;
    }
    return check_that(c, count == 1 || count >= type->components, at, "%T needs %u components, but has %u", type,
                      type->components, count);
}

/* With a storage extension alone, a small scalar converts within its own family, one argument at a time. */
static bool check_storage_only(Checker *c, Location at, const Type *type, Exprs arguments)
{
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *part = arguments.items[i]->type;
        bool is_kin = type_is_float(part) ? type_is_float(type) : type_is_integer(type);
        if (!check_that(c,
                        !(part->scalar == SCALAR_BOOL && scalars[type->scalar].is_conversion_only) &&
                            !(type->scalar == SCALAR_BOOL && scalars[part->scalar].is_conversion_only),
                        at, "%T cannot be made from %T", type, part) ||
            (!is_kin && !require_arithmetic(c, at, part)))
            return false;
    }
    return arguments.count == 1 || require_arithmetic(c, at, type);
}

static Expr *construct_basic(Checker *c, Location at, const Type *type, Exprs arguments)
{
    if (!check_component_count(c, at, type, arguments) || !check_storage_only(c, at, type, arguments))
        return c->error;
    const Type *first = arguments.items[0]->type;
    if (arguments.count == 1 && first->scalar != type->scalar && first->rows == type->rows &&
        first->columns == type->columns)
        return expr_convert_scalars(c, arguments.items[0], (ScalarId)type->scalar, IS_EXPLICIT);
    for (uint32_t i = 0; i < arguments.count; i++) {
        Expr **part = &arguments.items[i];
        /* Only floats have matrices. */
        if ((*part)->type->kind == TYPE_MATRIX && !scalars[type->scalar].matrix) {
            unsigned size = MIN((*part)->type->components, type->components);
            *part =
                construction(c, at, type_vector(c->types, (ScalarId)(*part)->type->scalar, size), (Exprs){part, 1, 0});
        }
        *part = expr_convert_scalars(c, *part, (ScalarId)type->scalar, IS_EXPLICIT);
    }
    return construction(c, at, type, arguments);
}

/* Takes the sizes that `type` lacks from `like`. */
static const Type *complete_sizes(Checker *c, const Type *type, const Type *like)
{
    if (type->kind != TYPE_ARRAY || like->kind != TYPE_ARRAY || !(type->holds & HOLDS_UNSIZED))
        return type;
    const Type *sized = type->length ? type : like;
    return type_array(c->types, complete_sizes(c, type->element, like->element), sized->length, sized->size);
}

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
        if (type->kind == TYPE_ARRAY && i == 0)
            type = type_array(c->types, parts.items[0]->type, parts.count, NULL);
    }
    return require_arithmetic(c, at, type) ? construction(c, at, type, parts) : c->error;
}

static Expr *construct_sampler(Checker *c, Location at, const Type *type, Exprs arguments)
{
    unsigned traits = (type->traits & ~(IMAGE_COMBINED | IMAGE_SHADOW)) | IMAGE_TEXTURE;
    const Type *texture = type_image(c->types, (ScalarId)type->scalar, traits);
    if (arguments.count != 2 || arguments.items[0]->type != texture ||
        !type_is_opaque_of(arguments.items[1]->type, OPAQUE_SAMPLER))
        return check_error(c, at, "%T is made from a %T and a sampler", type, texture);
    if (type->traits & IMAGE_SHADOW && expr_variable(arguments.items[0]))
        expr_variable(arguments.items[0])->is_compared = true;
    Expr *expr = construction(c, at, type, arguments);
    expr->precision = arguments.items[0]->precision;
    return expr;
}

static bool is_address(Checker *c, Location at, const Type *type)
{
    if (type == type_vector(c->types, SCALAR_UINT, 2))
        return check_require(c, at, FEATURE_REFERENCE_UVEC2);
    return type->kind == TYPE_REFERENCE || type_is_scalar_of(type, SCALAR_UINT64);
}

/* References, cooperative matrices and the like are made from one value. */
static Expr *construct_from_one(Checker *c, Location at, const Type *type, Exprs arguments)
{
    Expr *value = arguments.items[0];
    const Type *from = value->type;
    if (arguments.count > 1)
        return check_error(c, at, "too many arguments to make %T", type);
    if (type->kind == TYPE_COOPERATIVE && from->kind == TYPE_SCALAR) {
        value = expr_convert_scalars(c, value, (ScalarId)type->scalar, IS_EXPLICIT);
        return construction(c, at, type, (Exprs){&value, 1, 0});
    }
    bool is_cast = type_is_opaque_of(type, OPAQUE_ACCELERATION)
                       ? from->kind != TYPE_REFERENCE &&
                             (from == type_vector(c->types, SCALAR_UINT, 2) || type_is_scalar_of(from, SCALAR_UINT64))
                       : (type->kind == TYPE_REFERENCE || from->kind == TYPE_REFERENCE) && is_address(c, at, type) &&
                             is_address(c, at, from);
    if (!is_cast && !cooperative_converts(c, at, from, type))
        return check_error(c, at, "%T cannot be made from %T", type, from);
    Expr *expr = expr_new(c->arena, EXPR_CONVERT, at, type, &value, 1);
    expr->flags |= IS_EXPLICIT;
    return fold(c, expr);
}

/* A bindless sampler or image is 64 bits. */
static bool is_handle_cast(Checker *c, const Type *type, Exprs arguments)
{
    const Type *from = arguments.items[0]->type, *bits = type->kind == TYPE_IMAGE ? from : type;
    return (type->kind == TYPE_IMAGE) != (from->kind == TYPE_IMAGE) && arguments.count == 1 &&
           check_has(c, FEATURE_BINDLESS) && type_is_integer(bits) && bits->rows * scalars[bits->scalar].width == 64;
}

Expr *expr_construct(Checker *c, Location at, const Type *type, Exprs arguments)
{
    bool is_valid = !type_is_error(type);
    for (uint32_t i = 0; i < arguments.count; i++)
        is_valid &= !expr_is_error(arguments.items[i] = expr_value(c, arguments.items[i]));
    if (!is_valid || (type->kind == TYPE_ARRAY && !check_require(c, at, FEATURE_ARRAY_VALUES)))
        return c->error;
    if (arguments.count == 0)
        return check_error(c, at, "a constructor needs arguments");
    if (type_is_aggregate(type))
        return construct_from_parts(c, at, type, arguments);
    if (is_handle_cast(c, type, arguments))
        return expr_new(c->arena, EXPR_CONVERT, at, type, arguments.items, 1);
    if (type->kind == TYPE_IMAGE && type->traits & IMAGE_COMBINED)
        return construct_sampler(c, at, type, arguments);
    if (type_is_basic(type) && arguments.items[0]->type->kind != TYPE_REFERENCE)
        return construct_basic(c, at, type, arguments);
    return construct_from_one(c, at, type, arguments);
}

Expr *expr_list(Checker *c, Location at, uint32_t list)
{
    Exprs items = list_take(c, list);
    Expr *expr = expr_new(c->arena, EXPR_LIST, at, c->types->none, items.items, items.count);
    enforce_limit(c->diagnostics, at, expr->depth, LIMIT_NESTING, "levels of nested expressions");
    return expr;
}

Expr *expr_initializer(Checker *c, const Type *type, Expr *initializer)
{
    Location at = initializer->at;
    if (initializer->kind != EXPR_LIST) {
        initializer = expr_value(c, initializer);
        initializer = expr_convert(c, initializer, complete_sizes(c, type, initializer->type));
        return expr_is_error(initializer) || require_copyable(c, at, initializer->type) ? initializer : c->error;
    }
    if (type_is_error(type) ||
        !check_require(c, at, initializer->count ? FEATURE_INITIALIZER_LISTS : FEATURE_NULL_INITIALIZER))
        return c->error;
    if (initializer->count == 0)
        return require_copyable(c, at, type) ? expr_new_leaf(c->arena, EXPR_NULL, at, type) : c->error;
    if (!type_is_aggregate(type) && type->kind != TYPE_VECTOR && type->kind != TYPE_MATRIX)
        return check_error(c, at, "%T cannot be initialised from a list", type);
    return construct_from_parts(c, at, type, (Exprs){initializer->operands, initializer->count, 0});
}
