/* Images as the first argument of a built-in function. */
#include "lower/image_argument.h"

#include "lower/decoration.h"
#include "lower/expression.h"
#include "lower/image_type.h"
#include "lower/memory.h"

ImageArgument lower_image_argument(Lowerer *l, const Expr *expr)
{
    assert(expr->type->kind == TYPE_IMAGE);

    /* The only unary operation on an image is nonuniformEXT(), which `expr` has as a flag too. */
    const Expr *inner = expr;
    while (inner->kind == EXPR_UNARY)
        inner = inner->operands[0];
    if (inner->kind != EXPR_CONSTRUCT)
        return (ImageArgument){.expr = expr, .place = lower_place(l, expr)};

    Place texture = lower_place(l, inner->operands[0]);
    Id sampler = lower_value(l, inner->operands[1]);
    return (ImageArgument){.expr = expr, .place = texture, .sampler = sampler};
}

Id lower_image_value(Lowerer *l, const ImageArgument *argument)
{
    const Expr *expr = argument->expr;
    Id image = place_load(l, argument->place);
    if (!argument->sampler || !lower_is_sampled_image(l, expr->type))
        return image;

    Id sampled = SPIRV_OP(l->b, SpvOpSampledImage, lower_type(l, expr->type), image, argument->sampler);
    if (expr->flags & IS_NONUNIFORM)
        lower_decorate_nonuniform(l, sampled);
    return sampled;
}

Id lower_image_without_sampler(Lowerer *l, const ImageArgument *argument, Id value)
{
    const Expr *expr = argument->expr;
    if (!lower_is_sampled_image(l, expr->type))
        return value;

    Id image = SPIRV_OP(l->b, SpvOpImage, lower_texture_type(l, expr->type), value);
    if (argument->place.is_nonuniform || (expr->flags & IS_NONUNIFORM))
        lower_decorate_nonuniform(l, image);
    return image;
}
