/* Hooks for functions that ask about an image itself, and so take it without its sampler. */
#include "lower/builtin/internal.h"
#include "lower/constant.h"
#include "lower/expression.h"
#include "lower/image_argument.h"

static Id image_without_sampler(Lowerer *l, const Expr *expr)
{
    ImageArgument argument = lower_image_argument(l, expr);
    return lower_image_without_sampler(l, &argument, lower_image_value(l, &argument));
}

/* An image's size, or its number of levels or samples. */
Id lower_image_query(Lowerer *l, const Expr *call)
{
    Id image = image_without_sampler(l, call->operands[0]);
    Id type = lower_type(l, call->type);
    if (call->count == 1)
        return SPIRV_OP(l->b, call->builtin->instruction, type, image);

    Id level = lower_value(l, call->operands[1]);
    return SPIRV_OP(l->b, call->builtin->instruction, type, image, level);
}

/* GL_AMD_shader_fragment_mask. */
Id lower_fragment_fetch(Lowerer *l, const Expr *call)
{
    Id type = lower_type(l, call->type);
    Id image = image_without_sampler(l, call->operands[0]);

    uint32_t start = stack_mark(l);
    PUSH(l, call->builtin->instruction, type, image);

    /* A subpass input's coordinate is relative to the fragment, and GLSL leaves it out. */
    if (call->operands[0]->type->traits & IMAGE_SUBPASS)
        PUSH(l, lower_number(l, type_vector(l->types, SCALAR_INT, 2), 0));
    for (uint32_t i = 1; i < call->count; i++)
        PUSH(l, lower_value(l, call->operands[i]));
    return stack_op(l, start);
}
