/* The image that is made for each type of image. */
#include "regress/plan.h"

enum { SIDE = 16, DEPTH = 4, LAYERS = 3, CUBE_FACES = 6, SAMPLED_LEVELS = 3, BUFFER_TEXELS = 1024 };

/* The operands of OpTypeImage. */
enum { SAMPLED_TYPE, DIMENSION, IS_DEPTH, IS_ARRAYED, IS_MULTISAMPLED, USE, FORMAT };

typedef struct {
    const char *name;
    VkFormat format;
    Element component;
    uint32_t count;
} ImageFormat;

/* clang-format off */
#define FAMILY(suffix, bits, kind, component)                                                                          \
    {"R" suffix, VK_FORMAT_R##bits##_##kind, component, 1},                                                            \
    {"Rg" suffix, VK_FORMAT_R##bits##G##bits##_##kind, component, 2},                                                  \
    {"Rgba" suffix, VK_FORMAT_R##bits##G##bits##B##bits##A##bits##_##kind, component, 4}

static const ImageFormat formats[] = {
    FAMILY("32f", 32, SFLOAT, FLOAT),    FAMILY("16f", 16, SFLOAT, HALF),
    FAMILY("32i", 32, SINT, INT32),      FAMILY("16i", 16, SINT, INT16),      FAMILY("8i", 8, SINT, INT8),
    FAMILY("32ui", 32, UINT, UINT32),    FAMILY("16ui", 16, UINT, UINT16),    FAMILY("8ui", 8, UINT, UINT8),
    FAMILY("16", 16, UNORM, NORMAL16),   FAMILY("8", 8, UNORM, NORMAL8),
    FAMILY("16Snorm", 16, SNORM, INT16), FAMILY("8Snorm", 8, SNORM, INT8),
    {"R64i", VK_FORMAT_R64_SINT, INT64, 1},
    {"R64ui", VK_FORMAT_R64_UINT, UINT64, 1},
    {"R11fG11fB10f", VK_FORMAT_B10G11R11_UFLOAT_PACK32, UINT32, 1},
    {"Rgb10A2", VK_FORMAT_A2B10G10R10_UNORM_PACK32, UINT32, 1},
    {"Rgb10a2ui", VK_FORMAT_A2B10G10R10_UINT_PACK32, UINT32, 1},
};
/* clang-format on */

static const struct {
    const char *dimension;
    VkImageViewType view, array_view;
    VkExtent3D extent;
    uint32_t faces;
} shapes[] = {
    {"1D", VK_IMAGE_VIEW_TYPE_1D, VK_IMAGE_VIEW_TYPE_1D_ARRAY, {SIDE, 1, 1}, 1},
    {"2D", VK_IMAGE_VIEW_TYPE_2D, VK_IMAGE_VIEW_TYPE_2D_ARRAY, {SIDE, SIDE / 2, 1}, 1},
    {"3D", VK_IMAGE_VIEW_TYPE_3D, VK_IMAGE_VIEW_TYPE_3D, {SIDE, SIDE / 2, DEPTH}, 1},
    {"Cube", VK_IMAGE_VIEW_TYPE_CUBE, VK_IMAGE_VIEW_TYPE_CUBE_ARRAY, {SIDE, SIDE, 1}, CUBE_FACES},
};

static const ImageFormat *find_format(const char *name, Element sampled)
{
    static const char *const usual[DOUBLE + 1] = {
        [FLOAT] = "Rgba32f", [INT32] = "Rgba32i", [UINT32] = "Rgba32ui", [INT64] = "R64i", [UINT64] = "R64ui"};
    name = is_same(name, "Unknown") ? usual[sampled] : name;
    for (size_t i = 0; name && i < sizeof formats / sizeof *formats; i++)
        if (is_same(formats[i].name, name))
            return &formats[i];
    return NULL;
}

static size_t size_of(const ImageShape *shape)
{
    size_t texels = 0;
    for (uint32_t level = 0; level < shape->levels; level++)
        texels += dispatch_level_texels(shape, level);
    return texels * shape->texel_size;
}

Element plan_image(const Listing *listing, const Instruction *image, bool is_combined, Resource *resource)
{
    Element sampled = element_of_type(operand_of(listing, image, SAMPLED_TYPE));
    const ImageFormat *format = find_format(operand_text(image, FORMAT), sampled);
    bool is_storage = operand_number(image, USE) == 2, is_arrayed = operand_number(image, IS_ARRAYED);
    if (!format || operand_number(image, IS_MULTISAMPLED))
        return PADDING;
    ImageShape *shape = &resource->image;
    *shape = (ImageShape){format->format, .texel_size = format->count * elements[format->component].size,
                          .is_integer = sampled != FLOAT};
    if (is_same(operand_text(image, DIMENSION), "Buffer")) {
        resource->type = is_storage ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
        resource->size = (size_t)BUFFER_TEXELS * shape->texel_size;
        return format->component;
    }
    resource->type = is_storage    ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                     : is_combined ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER
                                   : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        if (!is_same(operand_text(image, DIMENSION), shapes[i].dimension))
            continue;
        shape->view = is_arrayed ? shapes[i].array_view : shapes[i].view;
        shape->extent = shapes[i].extent;
        shape->layers = shapes[i].faces * (is_arrayed ? LAYERS : 1);
        shape->levels = is_storage ? 1 : SAMPLED_LEVELS;
        resource->size = size_of(shape);
        return format->component;
    }
    return PADDING;
}
