/* Filtering and matching blocks of texels (GL_QCOM_image_processing, GL_QCOM_image_processing2). These functions take
 * up to two samplers, and SPIR-V wants a decoration on each pointer that weights or blocks are loaded through. */
#include "lower/builtin/internal.h"
#include "lower/decoration.h"
#include "lower/expression.h"
#include "lower/memory.h"

struct ImageProcessingState {
    Map decorated; /* not 0 for the pointers that have a decoration, by pointer and decoration */
};

static struct ImageProcessingState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->image_processing_state);
}

/* Where an argument's texture and sampler are. For a combined sampler both are the same place. */
typedef struct {
    Place texture, sampler;
    bool is_constructed;
} SamplerParts;

static SamplerParts find_parts(Lowerer *l, const Expr *argument)
{
    while (argument->kind == EXPR_UNARY && !expr_variable(argument))
        argument = argument->operands[0];

    SamplerParts parts = {.is_constructed = argument->kind == EXPR_CONSTRUCT};
    parts.texture = lower_place(l, parts.is_constructed ? argument->operands[0] : argument);
    place_pointer(l, &parts.texture);

    parts.sampler = parts.is_constructed ? lower_place(l, argument->operands[1]) : parts.texture;
    place_pointer(l, &parts.sampler);
    return parts;
}

static void decorate_once(Lowerer *l, Id pointer, uint32_t decoration)
{
    MapValue *is_decorated = map_slot(l->arena, &state(l)->decorated, map_pair(pointer, decoration));
    if (!is_decorated->number)
        SPIRV_DECORATE(l->b, pointer, decoration);
    is_decorated->number = true;
}

static void decorate_parts(Lowerer *l, const Expr *call, const Expr *argument, const SamplerParts *parts)
{
    if (argument == builtin_argument(call, KNOWN_WEIGHTS))
        decorate_once(l, parts->texture.base, SpvDecorationWeightTextureQCOM);
    if (call->builtin->lowering == LOWERING_BLOCK_MATCH)
        decorate_once(l, parts->texture.base, SpvDecorationBlockMatchTextureQCOM);
    if (builtin_searches_window(call))
        decorate_once(l, parts->sampler.base, SpvDecorationBlockMatchSamplerQCOM);
}

static Id load_sampled_image(Lowerer *l, const Expr *argument, const SamplerParts *parts)
{
    Id image = place_load(l, parts->texture);
    if (!parts->is_constructed)
        return image;

    Id sampler = place_load(l, parts->sampler);
    Id sampled = SPIRV_OP(l->b, SpvOpSampledImage, lower_type(l, argument->type), image, sampler);
    if (argument->flags & IS_NONUNIFORM)
        lower_decorate_nonuniform(l, sampled);
    return sampled;
}

Id lower_image_processing(Lowerer *l, const Expr *call)
{
    SamplerParts *parts = ARENA_ARRAY(l->arena, SamplerParts, call->count);
    Id *values = ARENA_ARRAY(l->arena, Id, call->count);
    for (uint32_t i = 0; i < call->count; i++) {
        const Expr *argument = call->operands[i];
        if (argument->type->kind == TYPE_IMAGE) {
            parts[i] = find_parts(l, argument);
            decorate_parts(l, call, argument, &parts[i]);
        } else {
            values[i] = lower_value(l, argument);
        }
    }

    /* A sampled image must be made in the block that uses it, so the loads wait until all else is evaluated. */
    l->b->at = call->at;
    uint32_t start = stack_mark(l);
    PUSH(l, call->builtin->instruction, lower_type(l, call->type));
    for (uint32_t i = 0; i < call->count; i++)
        PUSH(l, values[i] ? values[i] : load_sampled_image(l, call->operands[i], &parts[i]));
    return stack_op(l, start);
}
