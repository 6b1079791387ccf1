/* Image and sampler types. In both tables here, the first row whose traits a type all has is the one that applies. */
#include "lower/image_type.h"

typedef struct {
    unsigned traits;
    uint32_t dimension;
    uint32_t sampled_capability;
    uint32_t storage_capability;
} DimensionRow;

static const DimensionRow dimension_rows[] = {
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

typedef struct {
    unsigned traits;
    uint32_t dynamic_capability;
    uint32_t nonuniform_capability;
} IndexingRow;

static const IndexingRow indexing_rows[] = {
    {IMAGE_SUBPASS, SpvCapabilityInputAttachmentArrayDynamicIndexing,
     SpvCapabilityInputAttachmentArrayNonUniformIndexing},
    {IMAGE_STORAGE | IMAGE_BUFFER, SpvCapabilityStorageTexelBufferArrayDynamicIndexing,
     SpvCapabilityStorageTexelBufferArrayNonUniformIndexing},
    {IMAGE_BUFFER, SpvCapabilityUniformTexelBufferArrayDynamicIndexing,
     SpvCapabilityUniformTexelBufferArrayNonUniformIndexing},
    {IMAGE_STORAGE, SPIRV_NONE, SpvCapabilityStorageImageArrayNonUniformIndexing},
    {0, SPIRV_NONE, SpvCapabilitySampledImageArrayNonUniformIndexing},
};

/* The values of OpTypeImage's Sampled operand. */
enum { USED_WITH_SAMPLER = 1, USED_AS_STORAGE = 2 };

static bool has_traits(const Type *image, unsigned traits)
{
    return (image->traits & traits) == traits;
}

/* Types */

ScalarId lower_texel_scalar(const Lowerer *l, const Type *image)
{
    assert(image->kind == TYPE_IMAGE);

    /* Vulkan has no images of halves, so their texels are converted from and to floats. */
    if (image->scalar == SCALAR_HALF && lower_is_for_vulkan(l))
        return SCALAR_FLOAT;
    return lower_working_scalar(l, image->scalar);
}

bool lower_is_sampled_image(const Lowerer *l, const Type *type)
{
    if (has_traits(type, IMAGE_BUFFER) && lower_has_spirv(l, 6))
        return false;
    return has_traits(type, IMAGE_COMBINED);
}

Id lower_texture_type(Lowerer *l, const Type *sampler)
{
    assert(has_traits(sampler, IMAGE_COMBINED));
    unsigned traits = (sampler->traits & ~(unsigned)IMAGE_COMBINED) | IMAGE_TEXTURE;
    return lower_type(l, type_image(l->types, (ScalarId)sampler->scalar, traits));
}

static void require_image(Lowerer *l, const Type *type, const DimensionRow *row)
{
    spirv_require(l->b, has_traits(type, IMAGE_STORAGE) ? row->storage_capability : row->sampled_capability);
    if (has_traits(type, IMAGE_STORAGE | IMAGE_ARRAY | IMAGE_MS))
        spirv_require(l->b, SpvCapabilityImageMSArray);

    ScalarId texel = lower_texel_scalar(l, type);
    if (texel == SCALAR_HALF)
        spirv_require(l->b, SpvCapabilityFloat16ImageAMD);
    else if (scalars[texel].width == 64)
        spirv_require(l->b, SpvCapabilityInt64ImageEXT);
}

Id lower_image_type(Lowerer *l, const Type *type, Form form)
{
    if (lower_is_sampled_image(l, type))
        return SPIRV_TYPE(l->b, SpvOpTypeSampledImage, lower_texture_type(l, type));

    const DimensionRow *row = dimension_rows;
    while (!has_traits(type, row->traits))
        row++;
    require_image(l, type, row);

    Id texel = lower_scalar_type(l, lower_texel_scalar(l, type));
    bool is_depth = has_traits(type, IMAGE_SHADOW) || form.is_depth;
    bool is_arrayed = has_traits(type, IMAGE_ARRAY);
    bool is_multisampled = has_traits(type, IMAGE_MS);
    uint32_t use = has_traits(type, IMAGE_STORAGE) ? USED_AS_STORAGE : USED_WITH_SAMPLER;
    return SPIRV_TYPE(l->b, SpvOpTypeImage, texel, row->dimension, is_depth, is_arrayed, is_multisampled, use,
                      form.format);
}

/* Formats */

/* An ExprVisitor. An atomic has effects, so there is none below a node that has no effects. */
static bool note_image_atomic(void *context, Expr *expr)
{
    Lowerer *l = context;
    bool is_atomic = expr->kind == EXPR_BUILTIN && expr->builtin->lowering == LOWERING_ATOMIC;
    if (is_atomic && expr->operands[0]->type->kind == TYPE_IMAGE)
        l->has_image_atomics = true;
    return expr->flags & HAS_EFFECTS;
}

void lower_find_image_atomics(Lowerer *l)
{
    if (!l->options->omits_image_formats)
        return;

    stmt_walk_exprs(l->unit->initializer.body, note_image_atomic, l);
    for (uint32_t i = 0; i < l->unit->functions.count; i++) {
        const Function *function = l->unit->functions.items[i];
        if (function->is_reachable)
            stmt_walk_exprs(function->body, note_image_atomic, l);
    }
}

uint8_t lower_image_format(Lowerer *l, const Qualifiers *qualifiers)
{
    const LayoutItem *format = layout_find(qualifiers->layout, LAYOUT_FORMAT);
    if (!format)
        return 0;

    /* An atomic needs its image's format, so each image that an atomic could be applied to keeps it. */
    bool may_have_atomics = l->has_image_atomics && format_atomic_components(format->row->spirv);
    if (l->options->omits_image_formats && !may_have_atomics)
        return 0;

    lower_require(l, &format->row->need);
    return (uint8_t)format->row->spirv;
}

/* Arrays of resources */

static void require_image_indexing(Lowerer *l, const Type *image, bool is_nonuniform)
{
    const IndexingRow *row = indexing_rows;
    while (!has_traits(image, row->traits))
        row++;
    spirv_require(l->b, is_nonuniform ? row->nonuniform_capability : row->dynamic_capability);
}

void lower_require_indexing(Lowerer *l, const Type *array, bool is_nonuniform)
{
    const Type *element = type_without_arrays(array);
    if (element->kind == TYPE_IMAGE) {
        require_image_indexing(l, element, is_nonuniform);
        return;
    }
    if (type_is_opaque_of(element, OPAQUE_TENSOR))
        spirv_require(l->b, is_nonuniform ? SpvCapabilityStorageTensorArrayNonUniformIndexingARM
                                          : SpvCapabilityStorageTensorArrayDynamicIndexingARM);
    if (!is_nonuniform)
        return;

    if (type_is_sampler(element))
        spirv_require(l->b, SpvCapabilitySampledImageArrayNonUniformIndexing);
    else if (type_is_block(element) && element->structure->qualifiers.storage == STORAGE_BUFFER)
        spirv_require(l->b, SpvCapabilityStorageBufferArrayNonUniformIndexing);
    else if (type_is_block(element) && element->structure->qualifiers.storage == STORAGE_UNIFORM)
        spirv_require(l->b, SpvCapabilityUniformBufferArrayNonUniformIndexing);
}
