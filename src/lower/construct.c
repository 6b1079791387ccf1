/* Constructors. */
#include "lower/construct.h"

#include "lower/composite.h"
#include "lower/constant.h"
#include "lower/expression.h"
#include "lower/image_argument.h"
#include "lower/widen.h"

/* A matrix's components are counted column by column. */
static Id component_of(Lowerer *l, Operand value, unsigned index)
{
    const Type *type = value.type;
    if (type->kind != TYPE_MATRIX)
        return lower_extract(l, value, index);

    Id scalar = lower_type(l, type->element->element);
    return SPIRV_OP(l->b, SpvOpCompositeExtract, scalar, value.id, index / type->rows, index % type->rows);
}

static Id from_components(Lowerer *l, const Type *type, const Id *components)
{
    if (type->kind != TYPE_MATRIX)
        return lower_vector(l, type->scalar, components, type->rows);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, type));
    for (size_t column = 0; column < type->columns; column++)
        PUSH(l, lower_vector(l, type->scalar, components + column * type->rows, type->rows));
    return stack_op(l, start);
}

/* From a scalar, which goes on the diagonal, or from another matrix, which is padded with the identity. */
static Id matrix_from_one(Lowerer *l, const Type *type, Operand from)
{
    const Type *scalar = type->element->element;
    bool is_from_matrix = from.type->kind == TYPE_MATRIX;

    Id components[MOST_MATRIX_COMPONENTS] = {0};
    for (unsigned i = 0; i < type->components; i++) {
        unsigned column = i / type->rows;
        unsigned row = i % type->rows;
        if (is_from_matrix && column < from.type->columns && row < from.type->rows)
            components[i] = component_of(l, from, column * from.type->rows + row);
        else if (!is_from_matrix && row == column)
            components[i] = from.id;
        else
            components[i] = lower_number(l, scalar, row == column);
    }
    return from_components(l, type, components);
}

/* Whether the only operand keeps its shape, and is just repeated, shortened or padded. That is so for all but a matrix
 * from a vector and a scalar or vector from a matrix, which take the operand's components in order. */
static bool resizes_one_operand(const Expr *expr)
{
    if (expr->count != 1 || expr->operands[0]->type->kind == TYPE_LONG_VECTOR)
        return false;

    const Type *from = expr->operands[0]->type;
    if (expr->type->kind == TYPE_MATRIX)
        return from->kind != TYPE_VECTOR;
    return from->kind != TYPE_MATRIX;
}

static Id from_one_operand(Lowerer *l, const Expr *expr)
{
    const Type *type = expr->type;
    Operand from = lower_operand(l, expr->operands[0]);

    if (from.type == type)
        return from.id;
    if (type->kind == TYPE_MATRIX)
        return matrix_from_one(l, type, from);
    return lower_swizzle(l, from, (Swizzle){type->rows, {0, 1, 2, 3}});
}

/* Takes the operands apart. The last may have more components than are needed. */
static Id from_flattened_operands(Lowerer *l, const Expr *expr)
{
    Id components[MOST_MATRIX_COMPONENTS] = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < expr->count; i++) {
        Operand operand = lower_operand(l, expr->operands[i]);
        uint32_t taken = MIN(operand.type->components, expr->type->components - count);
        for (uint32_t k = 0; k < taken; k++)
            components[count++] = component_of(l, operand, k);
    }
    return from_components(l, expr->type, components);
}

/* Whether the operands of a scalar's, vector's or matrix's constructor are just what OpCompositeConstruct takes. */
static bool has_exact_operands(const Lowerer *l, const Expr *expr)
{
    const Type *type = expr->type;

    /* A vector may be made of shorter vectors, but not by OpSpecConstantComposite. */
    bool takes_vectors = type->kind == TYPE_VECTOR && !l->b->specializes;

    uint32_t components = 0;
    for (uint32_t i = 0; i < expr->count; i++) {
        const Type *part = expr->operands[i]->type;
        if (part != type->element && !(takes_vectors && part->kind == TYPE_VECTOR))
            return false;
        components += part->components;
    }
    return components == type->components;
}

static Id from_exact_operands(Lowerer *l, const Expr *expr)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, expr->type));
    for (uint32_t i = 0; i < expr->count; i++)
        PUSH(l, lower_value(l, expr->operands[i]));
    return stack_op(l, start);
}

/* Like from_flattened_operands, for a result of any size. */
static Id long_vector(Lowerer *l, const Expr *expr)
{
    if (expr->count == 1 && expr->operands[0]->type->kind == TYPE_SCALAR)
        return lower_spread(l, lower_operand(l, expr->operands[0]), expr->type);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, lower_type(l, expr->type));

    uint32_t missing = expr->type->length;
    for (uint32_t i = 0; i < expr->count; i++) {
        Operand operand = lower_operand(l, expr->operands[i]);
        for (uint32_t k = 0; k < operand.type->components && missing > 0; k++, missing--)
            PUSH(l, component_of(l, operand, k));
    }
    return stack_op(l, start);
}

/* As in sampler2D(texture, sampler). */
static Id sampled_image(Lowerer *l, const Expr *expr)
{
    ImageArgument argument = lower_image_argument(l, expr);
    return lower_image_value(l, &argument);
}

static Id construct(Lowerer *l, const Expr *expr)
{
    if (expr->type->kind == TYPE_IMAGE)
        return sampled_image(l, expr);
    if (expr->type->kind == TYPE_LONG_VECTOR)
        return long_vector(l, expr);
    if (type_is_basic(expr->type) && resizes_one_operand(expr))
        return from_one_operand(l, expr);
    if (type_is_basic(expr->type) && !has_exact_operands(l, expr))
        return from_flattened_operands(l, expr);
    return from_exact_operands(l, expr);
}

/* Under --half=widen a half that was computed keeps a float's precision, until a constructor rounds it. */
static bool needs_rounding(const Lowerer *l, const Expr *expr)
{
    if (!l->options->widens_halves || !type_is_basic(expr->type) || expr->type->scalar != SCALAR_HALF)
        return false;

    /* Conversions and constants are rounded already. */
    for (uint32_t i = 0; i < expr->count; i++)
        if (expr->operands[i]->kind != EXPR_CONVERT && !expr_is_constant(expr->operands[i]))
            return true;
    return false;
}

Id lower_construct(Lowerer *l, const Expr *expr)
{
    assert(expr->kind == EXPR_CONSTRUCT && expr->count > 0);
    Id id = construct(l, expr);
    if (needs_rounding(l, expr))
        return lower_round_to_half(l, (Operand){expr->type, id});
    return id;
}
