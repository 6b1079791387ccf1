/* Makes the buffers, images and samplers of a workload's resources. */
#include "gpu/internal.h"

#include "base/arena.h"

/* Vulkan promises that there is a type with no properties asked for, and one that is host-visible and coherent. */
static uint32_t find_memory_type(const Execution *execution, uint32_t allowed_types, VkMemoryPropertyFlags wanted)
{
    VkPhysicalDeviceMemoryProperties memory;
    execution->vk.vkGetPhysicalDeviceMemoryProperties(execution->gpu->physical, &memory);

    for (uint32_t type = 0;; type++) {
        bool is_allowed = allowed_types >> type & 1;
        if (is_allowed && (memory.memoryTypes[type].propertyFlags & wanted) == wanted)
            return type;
    }
}

static void allocate(Execution *execution, VkMemoryRequirements needs, VkMemoryPropertyFlags wanted,
                     VkDeviceMemory *memory)
{
    VkMemoryAllocateFlagsInfo addressable = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                             .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                 .pNext = execution->gpu->has_addresses ? &addressable : NULL,
                                 .allocationSize = needs.size,
                                 .memoryTypeIndex = find_memory_type(execution, needs.memoryTypeBits, wanted)};
    TRY(execution, vkAllocateMemory, execution->device, &info, NULL, memory);
}

/* Every buffer allows every use. */
static VkBufferUsageFlags buffer_usage(const Gpu *gpu)
{
    VkBufferUsageFlags usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                               VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT |
                               VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                               VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
    if (gpu->has_addresses)
        usage |= VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
    return usage;
}

static void create_buffer(Execution *execution, const Resource *resource, ResourceObjects *objects)
{
    VkDevice device = execution->device;
    VkBufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = resource->size, .usage = buffer_usage(execution->gpu)};
    if (!TRY(execution, vkCreateBuffer, device, &info, NULL, &objects->buffer))
        return;

    VkMemoryRequirements needs;
    execution->vk.vkGetBufferMemoryRequirements(device, objects->buffer, &needs);
    allocate(execution, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
             &objects->buffer_memory);

    TRY(execution, vkBindBufferMemory, device, objects->buffer, objects->buffer_memory, 0);
    TRY(execution, vkMapMemory, device, objects->buffer_memory, 0, VK_WHOLE_SIZE, 0, (void **)&objects->mapped);
}

static void create_texel_view(Execution *execution, const Resource *resource, ResourceObjects *objects)
{
    VkBufferViewCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                   .buffer = objects->buffer,
                                   .format = resource->image.format,
                                   .range = VK_WHOLE_SIZE};
    TRY(execution, vkCreateBufferView, execution->device, &info, NULL, &objects->texel_view);
}

static VkImageType image_type(VkImageViewType view)
{
    if (view == VK_IMAGE_VIEW_TYPE_1D || view == VK_IMAGE_VIEW_TYPE_1D_ARRAY)
        return VK_IMAGE_TYPE_1D;
    return view == VK_IMAGE_VIEW_TYPE_3D ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D;
}

static VkImageUsageFlags image_usage(const Resource *resource)
{
    if (resource->delivery == AS_COLOUR_TARGET)
        return VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    if (resource->delivery == AS_DEPTH_TARGET)
        return VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
    if (resource->type == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT)
        return VK_IMAGE_USAGE_INPUT_ATTACHMENT_BIT;
    return resource->type == VK_DESCRIPTOR_TYPE_STORAGE_IMAGE ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT;
}

static VkImageCreateInfo describe_image(const Resource *resource)
{
    const ImageShape *shape = &resource->image;
    bool is_cube = shape->view == VK_IMAGE_VIEW_TYPE_CUBE || shape->view == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
    VkSampleCountFlagBits samples = shape->is_multisampled ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT;

    return (VkImageCreateInfo){.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .flags = is_cube ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0,
                               .imageType = image_type(shape->view),
                               .format = shape->format,
                               .extent = shape->extent,
                               .mipLevels = shape->levels,
                               .arrayLayers = shape->layers,
                               .samples = samples,
                               .usage = image_usage(resource) | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                        VK_IMAGE_USAGE_TRANSFER_DST_BIT};
}

static void create_image(Execution *execution, const Resource *resource, ResourceObjects *objects)
{
    VkDevice device = execution->device;
    VkImageCreateInfo info = describe_image(resource);

    /* This call fails if the device has no such image. vkCreateImage need not notice that. */
    VkImageFormatProperties offered = {0};
    TRY(execution, vkGetPhysicalDeviceImageFormatProperties, execution->gpu->physical, info.format, info.imageType,
        info.tiling, info.usage, info.flags, &offered);
    if (!execution->failure && !(offered.sampleCounts & info.samples))
        execution->failure = "making a multisampled image";
    if (!TRY(execution, vkCreateImage, device, &info, NULL, &objects->image))
        return;

    VkMemoryRequirements needs;
    execution->vk.vkGetImageMemoryRequirements(device, objects->image, &needs);
    allocate(execution, needs, 0, &objects->image_memory);
    TRY(execution, vkBindImageMemory, device, objects->image, objects->image_memory, 0);

    VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = objects->image,
                                  .viewType = resource->image.view,
                                  .format = resource->image.format,
                                  .subresourceRange = image_whole_range(&resource->image)};
    TRY(execution, vkCreateImageView, device, &view, NULL, &objects->image_view);
}

/* A sampler by itself has no format, and may meet any of the workload's sampled images. */
static bool may_filter(const Execution *execution, const Resource *sampler)
{
    for (size_t i = 0; i < execution->workload->resource_count; i++) {
        const Resource *image = &execution->workload->resources[i];
        bool is_met = sampler->image.format ? image == sampler : is_descriptor(image, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE);
        if (!is_met)
            continue;

        VkFormatProperties offered;
        execution->vk.vkGetPhysicalDeviceFormatProperties(execution->gpu->physical, image->image.format, &offered);
        if (image->image.is_integer ||
            !(offered.optimalTilingFeatures & VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT))
            return false;
    }
    return true;
}

static void create_sampler(Execution *execution, const Resource *resource, ResourceObjects *objects)
{
    VkFilter filter = may_filter(execution, resource) ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;

    /* Samplers that stand alone treat a texture's edges differently, so that a mix-up of two of them shows. */
    static const VkSamplerAddressMode modes[] = {
        VK_SAMPLER_ADDRESS_MODE_REPEAT, VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE};
    size_t choice =
        resource->type == VK_DESCRIPTOR_TYPE_SAMPLER ? (size_t)(resource - execution->workload->resources) : 0;

    VkSamplerCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                .magFilter = filter,
                                .minFilter = filter,
                                .addressModeU = modes[choice % COUNT_OF(modes)],
                                .addressModeV = modes[choice / COUNT_OF(modes) % COUNT_OF(modes)],
                                .compareEnable = resource->image.is_depth,
                                .compareOp = VK_COMPARE_OP_LESS,
                                .maxLod = VK_LOD_CLAMP_NONE};
    TRY(execution, vkCreateSampler, execution->device, &info, NULL, &objects->sampler);
}

static void create_objects(Execution *execution, const Resource *resource, ResourceObjects *objects)
{
    bool is_texel_buffer = is_descriptor(resource, VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER) ||
                           is_descriptor(resource, VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER);
    bool has_sampler = is_descriptor(resource, VK_DESCRIPTOR_TYPE_SAMPLER) ||
                       is_descriptor(resource, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);

    if (resource->size)
        create_buffer(execution, resource, objects);
    if (is_texel_buffer)
        create_texel_view(execution, resource, objects);
    if (resource->image.levels)
        create_image(execution, resource, objects);
    if (has_sampler)
        create_sampler(execution, resource, objects);
}

void resources_create(Execution *execution)
{
    for (size_t i = 0; i < execution->workload->resource_count; i++)
        create_objects(execution, &execution->workload->resources[i], &execution->objects[i]);
}

/* Vulkan ignores a null handle. */
void resources_destroy(const Execution *execution)
{
    VkDevice device = execution->device;
    for (size_t i = 0; i < execution->workload->resource_count; i++) {
        const ResourceObjects *objects = &execution->objects[i];
        execution->vk.vkDestroySampler(device, objects->sampler, NULL);
        execution->vk.vkDestroyImageView(device, objects->image_view, NULL);
        execution->vk.vkDestroyImage(device, objects->image, NULL);
        execution->vk.vkFreeMemory(device, objects->image_memory, NULL);
        execution->vk.vkDestroyBufferView(device, objects->texel_view, NULL);
        execution->vk.vkDestroyBuffer(device, objects->buffer, NULL);
        execution->vk.vkFreeMemory(device, objects->buffer_memory, NULL);
    }
}
