/* Chooses the format, extent and descriptor type of each image.
 *
 * Images are small, and their sides differ in length so that a mix-up of coordinates shows. */
#include "regress/images.h"

enum { WIDTH = 16, HEIGHT = 8, DEPTH = 4, LAYERS = 3, CUBE_FACES = 6, SAMPLED_LEVELS = 3, BUFFER_TEXELS = 1024 };

/* The operands of OpTypeImage, and the value of IMAGE_USE for a storage image. */
enum { SAMPLED_TYPE, DIMENSION, IS_DEPTH, IS_ARRAYED, IS_MULTISAMPLED, IMAGE_USE, IMAGE_FORMAT };
enum { USED_AS_STORAGE = 2 };

typedef struct {
    const char *name; /* SPIR-V's */
    VkFormat vulkan;
    ScalarFormat component;
    uint32_t component_count;
} ImageFormat;

typedef struct {
    const char *name; /* SPIR-V's */
    VkImageViewType view, array_view;
    VkExtent3D extent;
    uint32_t faces;
} Dimension;

/* clang-format off */
/* The formats with one, two and four components of one kind. */
#define FAMILY(suffix, bits, kind, component)                                                                          \
    {"R" suffix, VK_FORMAT_R##bits##_##kind, component, 1},                                                            \
    {"Rg" suffix, VK_FORMAT_R##bits##G##bits##_##kind, component, 2},                                                  \
    {"Rgba" suffix, VK_FORMAT_R##bits##G##bits##B##bits##A##bits##_##kind, component, 4}

static const ImageFormat formats[] = {
    FAMILY("32f", 32, SFLOAT, FLOAT),    FAMILY("16f", 16, SFLOAT, HALF),
    FAMILY("32i", 32, SINT, INT32),      FAMILY("16i", 16, SINT, INT16),      FAMILY("8i", 8, SINT, INT8),
    FAMILY("32ui", 32, UINT, UINT32),    FAMILY("16ui", 16, UINT, UINT16),    FAMILY("8ui", 8, UINT, UINT8),
    FAMILY("16", 16, UNORM, UNORM16),    FAMILY("8", 8, UNORM, UNORM8),
    FAMILY("16Snorm", 16, SNORM, INT16), FAMILY("8Snorm", 8, SNORM, INT8),
    {"R64i", VK_FORMAT_R64_SINT, INT64, 1},
    {"R64ui", VK_FORMAT_R64_UINT, UINT64, 1},

    /* A packed texel counts as one integer. */
    {"R11fG11fB10f", VK_FORMAT_B10G11R11_UFLOAT_PACK32, UINT32, 1},
    {"Rgb10A2", VK_FORMAT_A2B10G10R10_UNORM_PACK32, UINT32, 1},
    {"Rgb10a2ui", VK_FORMAT_A2B10G10R10_UINT_PACK32, UINT32, 1},
};
/* clang-format on */

static const ImageFormat depth_format = {"", VK_FORMAT_D16_UNORM, UNORM16, 1};

/* The format of an image that declares none, by its sampled type. */
static const char *const default_formats[SCALAR_FORMAT_COUNT] = {
    [FLOAT] = "Rgba32f", [INT32] = "Rgba32i", [UINT32] = "Rgba32ui", [INT64] = "R64i", [UINT64] = "R64ui"};

static const Dimension dimensions[] = {
    {"1D", VK_IMAGE_VIEW_TYPE_1D, VK_IMAGE_VIEW_TYPE_1D_ARRAY, {WIDTH, 1, 1}, 1},
    {"2D", VK_IMAGE_VIEW_TYPE_2D, VK_IMAGE_VIEW_TYPE_2D_ARRAY, {WIDTH, HEIGHT, 1}, 1},
    {"SubpassData", VK_IMAGE_VIEW_TYPE_2D, VK_IMAGE_VIEW_TYPE_2D, {0}, 1},
    {"3D", VK_IMAGE_VIEW_TYPE_3D, VK_IMAGE_VIEW_TYPE_3D, {WIDTH, HEIGHT, DEPTH}, 1},
    {"Cube", VK_IMAGE_VIEW_TYPE_CUBE, VK_IMAGE_VIEW_TYPE_CUBE_ARRAY, {WIDTH, WIDTH, 1}, CUBE_FACES},
};

static const ImageFormat *find_format(const char *name, ScalarFormat sampled)
{
    if (is_same_text(name, "Unknown"))
        name = default_formats[sampled];
    if (!name)
        return NULL;

    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (is_same_text(formats[i].name, name))
            return &formats[i];
    return NULL;
}

static const Dimension *find_dimension(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(dimensions); i++)
        if (is_same_text(dimensions[i].name, name))
            return &dimensions[i];
    return NULL;
}

static bool is_storage(const Instruction *image)
{
    return operand_number(image, IMAGE_USE) == USED_AS_STORAGE;
}

static bool is_attachment(const Instruction *image)
{
    return is_same_text(operand_text(image, DIMENSION), "SubpassData");
}

static void describe_texel_buffer(const Instruction *image, Resource *resource)
{
    resource->type =
        is_storage(image) ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
    resource->size = (size_t)BUFFER_TEXELS * resource->image.texel_size;
}

static VkDescriptorType descriptor_type(const Instruction *image, bool has_sampler)
{
    if (is_attachment(image))
        return VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
    if (is_storage(image))
        return VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
    return has_sampler ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
}

static bool describe_image(const Instruction *image, bool has_sampler, VkExtent3D target, Resource *resource)
{
    const Dimension *dimension = find_dimension(operand_text(image, DIMENSION));
    if (!dimension)
        return false;

    bool is_arrayed = operand_number(image, IS_ARRAYED) != 0;
    ImageShape *shape = &resource->image;
    shape->view = is_arrayed ? dimension->array_view : dimension->view;
    shape->extent = is_attachment(image) ? target : dimension->extent;
    shape->layers = dimension->faces * (is_arrayed ? LAYERS : 1);
    shape->levels = is_storage(image) || shape->is_multisampled ? 1 : SAMPLED_LEVELS;

    resource->type = descriptor_type(image, has_sampler);
    resource->size = dispatch_image_size(shape);
    return true;
}

bool images_describe(const Disassembly *module, const Instruction *type, VkExtent3D target, Resource *resource,
                     ScalarFormat *component)
{
    bool has_sampler = is_op(type, "OpTypeSampledImage");
    const Instruction *image = has_sampler ? operand_of(module, type, 0) : type;
    bool is_multisampled = operand_number(image, IS_MULTISAMPLED) != 0;
    if (!is_op(image, "OpTypeImage") || (is_multisampled && is_storage(image)))
        return false;
    if (is_attachment(image) && resource->attachment + resource->element >= MOST_LOCATIONS)
        return false;
    resource->attachment += resource->element;

    ScalarFormat sampled = scalar_format_of_type(operand_of(module, image, SAMPLED_TYPE));
    bool is_depth = resource->image.is_depth || operand_number(image, IS_DEPTH) == 1;
    const ImageFormat *format = is_depth ? &depth_format : find_format(operand_text(image, IMAGE_FORMAT), sampled);
    if (!format)
        return false;

    *component = format->component;
    resource->image = (ImageShape){.format = format->vulkan,
                                   .texel_size = format->component_count * scalar_formats[format->component].size,
                                   .is_integer = sampled != FLOAT,
                                   .is_depth = is_depth,
                                   .is_multisampled = is_multisampled};

    if (is_same_text(operand_text(image, DIMENSION), "Buffer")) {
        describe_texel_buffer(image, resource);
        return true;
    }
    return describe_image(image, has_sampler, target, resource);
}

bool images_take_picture(Resource *resource, uint32_t width, uint32_t height)
{
    ImageShape *shape = &resource->image;
    bool is_texture = resource->type == VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER ||
                      resource->type == VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
    bool is_plain = !shape->is_integer && !shape->is_depth && !shape->is_multisampled;
    if (!is_texture || !is_plain || shape->view != VK_IMAGE_VIEW_TYPE_2D)
        return false;

    shape->format = VK_FORMAT_R8G8B8A8_UNORM;
    shape->texel_size = 4;
    shape->extent = (VkExtent3D){width, height, 1};
    shape->levels = 1;
    resource->size = dispatch_image_size(shape);
    return true;
}

ImageShape images_of_four(ScalarFormat component, VkExtent3D extent)
{
    return (ImageShape){.format = find_format("Unknown", component)->vulkan,
                        .view = VK_IMAGE_VIEW_TYPE_2D,
                        .extent = extent,
                        .layers = 1,
                        .levels = 1,
                        .texel_size = 4 * scalar_formats[component].size};
}
