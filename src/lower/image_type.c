/* Image and sampler types, and the capabilities that they and arrays of resources need. */
#include "lower/lowerer.h"

/* The first row whose traits a type has applies. */
typedef struct {
    unsigned traits;
    uint32_t dimension, sampled, storage; /* the last two are capabilities */
} Shape;

static const Shape shapes[] = {
    {IMAGE_SUBPASS, SpvDimSubpassData, SPIRV_NONE, SpvCapabilityInputAttachment},
    {IMAGE_ATTACHMENT, SpvDimTileImageDataEXT, SPIRV_NONE, SpvCapabilityTileImageColorReadAccessEXT},
    {IMAGE_1D, SpvDim1D, SpvCapabilitySampled1D, SpvCapabilityImage1D},
    {IMAGE_3D, SpvDim3D, SPIRV_NONE, SPIRV_NONE},
    {IMAGE_CUBE | IMAGE_ARRAY, SpvDimCube, SpvCapabilitySampledCubeArray, SpvCapabilityImageCubeArray},
    {IMAGE_CUBE, SpvDimCube, SPIRV_NONE, SPIRV_NONE},
    {IMAGE_RECT, SpvDimRect, SpvCapabilitySampledRect, SpvCapabilityImageRect},
    {IMAGE_BUFFER, SpvDimBuffer, SpvCapabilitySampledBuffer, SpvCapabilityImageBuffer},
    {IMAGE_MS, SpvDim2D, SPIRV_NONE, SpvCapabilityStorageImageMultisample},
    {0, SpvDim2D, SPIRV_NONE, SPIRV_NONE},
};

/* Vulkan has no images of halves: the texels are converted. */
ScalarId lower_texel_scalar(const Lowerer *l, const Type *image)
{
    return image->scalar == SCALAR_HALF && lower_is_for_vulkan(l) ? SCALAR_FLOAT
                                                                  : lower_working_scalar(l, image->scalar);
}

static bool find_image_atomic(void *context, Expr *expr)
{
    Lowerer *l = context;
    l->has_image_atomics |= expr->kind == EXPR_BUILTIN && expr->builtin->lowering == LOWERING_ATOMIC &&
                            expr->operands[0]->type->kind == TYPE_IMAGE;
    return expr->flags & HAS_EFFECTS;
}

void lower_find_image_atomics(Lowerer *l)
{
    if (!l->options->omits_image_formats)
        return;
    stmt_walk_exprs(l->unit->initializer.body, find_image_atomic, l);
    for (uint32_t i = 0; i < l->unit->functions.count; i++)
        if (l->unit->functions.items[i]->is_reachable)
            stmt_walk_exprs(l->unit->functions.items[i]->body, find_image_atomic, l);
}

/* An atomic operation needs its image's format. */
const LayoutItem *lower_image_format(const Lowerer *l, const Symbol *variable)
{
    const LayoutItem *format = layout_find(variable->qualifiers.layout, LAYOUT_FORMAT);
    if (!format || !l->options->omits_image_formats)
        return format;
    return l->has_image_atomics && format_atomic_components(format->row->spirv) ? format : NULL;
}

bool lower_is_sampled_image(const Lowerer *l, const Type *type)
{
    return type->traits & IMAGE_COMBINED && !(type->traits & IMAGE_BUFFER && l->b->version >= 6);
}

Id lower_image_type(Lowerer *l, const Type *type, Form form)
{
    unsigned traits = type->traits;
    if (lower_is_sampled_image(l, type))
        return SPIRV_TYPE(
            l->b, SpvOpTypeSampledImage,
            lower_type(l, type_image(l->types, (ScalarId)type->scalar, traits ^ (IMAGE_COMBINED | IMAGE_TEXTURE))));
    const Shape *shape = shapes;
    while ((traits & shape->traits) != shape->traits)
        shape++;
    ScalarId texel = lower_texel_scalar(l, type);
    bool is_storage = traits & IMAGE_STORAGE, is_array = traits & IMAGE_ARRAY, is_multisampled = traits & IMAGE_MS;
    if (traits & IMAGE_RECT && lower_is_for_vulkan(l))
        report_error(l->b->diagnostics, l->b->at, "Vulkan has no rectangle textures");
    spirv_require(l->b, is_storage ? shape->storage : shape->sampled);
    spirv_require(l->b, is_storage && is_array && is_multisampled ? SpvCapabilityImageMSArray : SPIRV_NONE);
    spirv_require(l->b, texel == SCALAR_HALF         ? SpvCapabilityFloat16ImageAMD
                        : scalars[texel].width == 64 ? SpvCapabilityInt64ImageEXT
                                                     : SPIRV_NONE);
    return SPIRV_TYPE(l->b, SpvOpTypeImage, lower_vector_type(l, texel, 1), shape->dimension,
                      traits & IMAGE_SHADOW || form.is_depth, is_array, is_multisampled, is_storage ? 2 : 1,
                      form.format);
}

void lower_require_indexing(Lowerer *l, const Place *array, bool is_nonuniform)
{
    static const struct {
        unsigned traits;
        uint32_t dynamic, nonuniform;
    } images[] = {
        {IMAGE_SUBPASS, SpvCapabilityInputAttachmentArrayDynamicIndexing,
         SpvCapabilityInputAttachmentArrayNonUniformIndexing},
        {IMAGE_STORAGE | IMAGE_BUFFER, SpvCapabilityStorageTexelBufferArrayDynamicIndexing,
         SpvCapabilityStorageTexelBufferArrayNonUniformIndexing},
        {IMAGE_BUFFER, SpvCapabilityUniformTexelBufferArrayDynamicIndexing,
         SpvCapabilityUniformTexelBufferArrayNonUniformIndexing},
        {IMAGE_STORAGE, SPIRV_NONE, SpvCapabilityStorageImageArrayNonUniformIndexing},
        {0, SPIRV_NONE, SpvCapabilitySampledImageArrayNonUniformIndexing},
    };
    const Type *element = type_without_arrays(array->type);
    if (element->kind == TYPE_IMAGE) {
        size_t row = 0;
        while ((element->traits & images[row].traits) != images[row].traits)
            row++;
        spirv_require(l->b, is_nonuniform ? images[row].nonuniform : images[row].dynamic);
    } else if (is_nonuniform && type_is_opaque_of(element, OPAQUE_SAMPLER)) {
        spirv_require(l->b, SpvCapabilitySampledImageArrayNonUniformIndexing);
    } else if (is_nonuniform && type_is_block(element)) {
        unsigned storage = element->structure->qualifiers.storage;
        spirv_require(l->b, storage == STORAGE_BUFFER    ? SpvCapabilityStorageBufferArrayNonUniformIndexing
                            : storage == STORAGE_UNIFORM ? SpvCapabilityUniformBufferArrayNonUniformIndexing
                                                         : SPIRV_NONE);
    }
}
