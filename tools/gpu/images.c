/* The sizes of images and of their mipmap levels. */
#include "gpu/internal.h"

static uint32_t level_length(uint32_t base_length, uint32_t level)
{
    uint32_t length = base_length >> level;
    return length ? length : 1;
}

VkExtent3D image_level_extent(const ImageShape *shape, uint32_t level)
{
    return (VkExtent3D){.width = level_length(shape->extent.width, level),
                        .height = level_length(shape->extent.height, level),
                        .depth = level_length(shape->extent.depth, level)};
}

size_t image_level_size(const ImageShape *shape, uint32_t level)
{
    VkExtent3D extent = image_level_extent(shape, level);
    return (size_t)shape->texel_size * shape->layers * extent.width * extent.height * extent.depth;
}

VkImageSubresourceRange image_whole_range(const ImageShape *shape)
{
    VkImageAspectFlags aspect = shape->is_depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    return (VkImageSubresourceRange){.aspectMask = aspect, .levelCount = shape->levels, .layerCount = shape->layers};
}

size_t dispatch_image_size(const ImageShape *shape)
{
    if (shape->is_multisampled)
        return sizeof(VkClearColorValue);

    size_t size = 0;
    for (uint32_t level = 0; level < shape->levels; level++)
        size += image_level_size(shape, level);
    return size;
}
