/* Putting composites together, and taking them apart. */
#include "lower/lowerer.h"

enum { MOST_COMPONENTS = 16 };

Id lower_extract(Lowerer *l, Operand whole, uint32_t index)
{
    return whole.type->kind == TYPE_SCALAR
               ? whole.id
               : SPIRV_OP(l->b, SpvOpCompositeExtract, lower_type(l, type_part(whole.type, index)), whole.id, index);
}

static Id vector_of(Lowerer *l, unsigned scalar, const Id *components, unsigned size)
{
    uint32_t words[6] = {SpvOpCompositeConstruct, lower_vector_type(l, lower_working_scalar(l, scalar), size)};
    memcpy(words + 2, components, size * sizeof(Id));
    return size == 1 ? *components : spirv_op(l->b, words, 2 + size);
}

Id lower_splat(Lowerer *l, Operand value, unsigned size)
{
    return value.type->kind != TYPE_SCALAR || size <= 1
               ? value.id
               : vector_of(l, value.type->scalar, (Id[]){value.id, value.id, value.id, value.id}, size);
}

Id lower_swizzle(Lowerer *l, Operand vector, Swizzle swizzle)
{
    if (vector.type->kind == TYPE_SCALAR)
        return lower_splat(l, vector, swizzle.count);
    if (swizzle.count == 1)
        return lower_extract(l, vector, swizzle.components[0]);
    uint32_t words[8] = {SpvOpVectorShuffle,
                         lower_vector_type(l, lower_working_scalar(l, vector.type->scalar), swizzle.count), vector.id,
                         vector.id};
    for (unsigned i = 0; i < swizzle.count; i++)
        words[4 + i] = swizzle.components[i];
    return spirv_op(l->b, words, 4U + swizzle.count);
}

static Id component_of(Lowerer *l, Operand value, unsigned index)
{
    if (value.type->kind != TYPE_MATRIX)
        return lower_extract(l, value, index);
    return SPIRV_OP(l->b, SpvOpCompositeExtract, lower_type(l, value.type->element->element), value.id,
                    index / value.type->rows, index % value.type->rows);
}

static Id from_components(Lowerer *l, const Type *type, const Id *components)
{
    if (type->kind != TYPE_MATRIX)
        return vector_of(l, type->scalar, components, type->rows);
    uint32_t words[6] = {SpvOpCompositeConstruct, lower_type(l, type)};
    for (size_t column = 0; column < type->columns; column++)
        words[2 + column] = vector_of(l, type->scalar, components + column * type->rows, type->rows);
    return spirv_op(l->b, words, 2U + type->columns);
}

/* From a scalar, which goes on the diagonal, or from a matrix, which is padded with the identity. */
static Id matrix_from_one(Lowerer *l, const Type *type, Operand from)
{
    Id components[MOST_COMPONENTS] = {0};
    bool is_matrix = from.type->kind == TYPE_MATRIX;
    for (unsigned i = 0; i < type->components; i++) {
        unsigned column = i / type->rows, row = i % type->rows;
        if (is_matrix && column < from.type->columns && row < from.type->rows)
            components[i] = component_of(l, from, column * from.type->rows + row);
        else
            components[i] =
                row == column && !is_matrix ? from.id : lower_number(l, type->element->element, row == column);
    }
    return from_components(l, type, components);
}

static Id from_one(Lowerer *l, const Type *type, Operand from)
{
    if (from.type == type)
        return from.id;
    if (type->kind == TYPE_MATRIX)
        return matrix_from_one(l, type, from);
    return lower_swizzle(l, from, (Swizzle){type->rows, {0, 1, 2, 3}});
}

static Id from_flattened(Lowerer *l, const Expr *expr)
{
    Id components[MOST_COMPONENTS] = {0};
    unsigned count = 0;
    for (uint32_t i = 0; i < expr->count; i++) {
        Operand part = {expr->operands[i]->type, lower_value(l, expr->operands[i])};
        for (unsigned k = 0; k < part.type->components && count < expr->type->components; k++)
            components[count++] = component_of(l, part, k);
    }
    return from_components(l, expr->type, components);
}

/* Whether the operands are just what OpCompositeConstruct takes. It takes vectors for a vector, but not in a constant.
 */
static bool has_exact_parts(const Lowerer *l, const Expr *expr)
{
    const Type *type = expr->type;
    uint32_t components = 0;
    for (uint32_t i = 0; i < expr->count; i++) {
        const Type *part = expr->operands[i]->type;
        if (part != type->element && (type->kind != TYPE_VECTOR || part->kind != TYPE_VECTOR || l->b->specializes))
            return false;
        components += part->components;
    }
    return components == type->components;
}

ImageArgument lower_image_argument(Lowerer *l, const Expr *expr)
{
    const Expr *made = expr;
    while (made->kind == EXPR_UNARY)
        made = made->operands[0];
    if (made->kind != EXPR_CONSTRUCT)
        return (ImageArgument){expr, lower_place(l, expr), 0};
    Place texture = lower_place(l, made->operands[0]);
    return (ImageArgument){expr, texture, lower_value(l, made->operands[1])};
}

Id lower_image_value(Lowerer *l, const ImageArgument *argument)
{
    const Expr *expr = argument->expr;
    Id id = place_load(l, argument->place);
    if (!argument->sampler || !lower_is_sampled_image(l, expr->type))
        return id;
    id = SPIRV_OP(l->b, SpvOpSampledImage, lower_type(l, expr->type), id, argument->sampler);
    return expr->flags & IS_NONUNIFORM ? lower_decorate_nonuniform(l, id) : id;
}

static Id sampled_image(Lowerer *l, const Expr *expr)
{
    ImageArgument argument = lower_image_argument(l, expr);
    return lower_image_value(l, &argument);
}

static Id compose(Lowerer *l, const Expr *expr)
{
    const Type *type = expr->type, *first = expr->operands[0]->type;
    if (type->kind == TYPE_IMAGE)
        return sampled_image(l, expr);
    if (type_is_basic(type) && expr->count == 1 &&
        (first == type || (type->kind == TYPE_MATRIX ? first->kind != TYPE_VECTOR : first->kind != TYPE_MATRIX)))
        return from_one(l, type, (Operand){first, lower_value(l, expr->operands[0])});
    if (type_is_basic(type) && !has_exact_parts(l, expr))
        return from_flattened(l, expr);
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, type));
    for (uint32_t i = 0; i < expr->count; i++)
        PUSH(l, lower_value(l, expr->operands[i]));
    return stack_op(l, start);
}

/* Under --half=widen a half that was computed is still a float, and a constructor rounds it. */
static bool needs_rounding(const Lowerer *l, const Expr *expr)
{
    for (uint32_t i = 0;
         l->options->widens_halves && type_is_basic(expr->type) && expr->type->scalar == SCALAR_HALF && i < expr->count;
         i++)
        if (expr->operands[i]->kind != EXPR_CONVERT && !expr_is_constant(expr->operands[i]))
            return true;
    return false;
}

Id lower_construct(Lowerer *l, const Expr *expr)
{
    Id id = compose(l, expr);
    return needs_rounding(l, expr) ? lower_round_to_half(l, (Operand){expr->type, id}) : id;
}
