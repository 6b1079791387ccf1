/* Every resource but a sampler has a buffer that the host can see: an image is copied from it before the shader runs,
 * and back afterwards. */
#include "regress/dispatch.h"

#include <string.h>

typedef struct {
    VkBuffer buffer;
    VkDeviceMemory memory, image_memory;
    unsigned char *bytes;
    VkBufferView texels;
    VkImage image;
    VkImageView view;
    VkSampler sampler;
} Made;

typedef struct {
    const Gpu *gpu;
    VkDevice device;
    const Workload *workload;
    const char *failure;
    Made made[MOST_RESOURCES];
    uint32_t set_count;
    VkDescriptorSetLayout set_layouts[MOST_SETS];
    VkDescriptorSet sets[MOST_SETS];
    VkDescriptorPool descriptor_pool;
    VkPushConstantRange push;
    VkPipelineLayout layout;
    VkShaderModule module;
    VkPipeline pipeline;
    VkCommandPool command_pool;
} Run;

static bool succeeded(Run *run, VkResult result, const char *function)
{
    if (result != VK_SUCCESS)
        run->failure = function;
    return result == VK_SUCCESS;
}

/* After one failure, no more calls are made. */
#define TRY(run, function, ...) (!(run)->failure && succeeded(run, function(__VA_ARGS__), #function))

static bool is_of_type(const Resource *resource, VkDescriptorType one, VkDescriptorType other)
{
    return resource->delivery == BY_DESCRIPTOR && (resource->type == one || resource->type == other);
}

static bool allocate(Run *run, VkMemoryRequirements needs, VkMemoryPropertyFlags flags, VkDeviceMemory *memory)
{
    VkPhysicalDeviceMemoryProperties types;
    vkGetPhysicalDeviceMemoryProperties(run->gpu->physical, &types);
    VkMemoryAllocateFlagsInfo addressable = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                             .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, run->gpu->has_addresses ? &addressable : NULL,
                                 needs.size, 0};
    while (!(needs.memoryTypeBits >> info.memoryTypeIndex & 1) ||
           (types.memoryTypes[info.memoryTypeIndex].propertyFlags & flags) != flags)
        info.memoryTypeIndex++; /* Vulkan promises one that fits */
    return TRY(run, vkAllocateMemory, run->device, &info, NULL, memory);
}

static bool make_buffer(Run *run, const Resource *resource, Made *made)
{
    VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                               .size = resource->size,
                               .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                                        VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                        VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                                        (run->gpu->has_addresses ? VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT : 0)};
    if (!TRY(run, vkCreateBuffer, run->device, &info, NULL, &made->buffer))
        return false;
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(run->device, made->buffer, &needs);
    return allocate(run, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
                    &made->memory) &&
           TRY(run, vkBindBufferMemory, run->device, made->buffer, made->memory, 0) &&
           TRY(run, vkMapMemory, run->device, made->memory, 0, VK_WHOLE_SIZE, 0, (void **)&made->bytes);
}

static bool make_texel_view(Run *run, const Resource *resource, Made *made)
{
    VkBufferViewCreateInfo info = {
        VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO, NULL, 0, made->buffer, resource->image.format, 0, VK_WHOLE_SIZE};
    return TRY(run, vkCreateBufferView, run->device, &info, NULL, &made->texels);
}

static VkImageSubresourceRange whole_image(const ImageShape *shape)
{
    return (VkImageSubresourceRange){VK_IMAGE_ASPECT_COLOR_BIT, 0, shape->levels, 0, shape->layers};
}

static bool make_image(Run *run, const Resource *resource, Made *made)
{
    const ImageShape *shape = &resource->image;
    bool is_cube = shape->view == VK_IMAGE_VIEW_TYPE_CUBE || shape->view == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
    bool is_line = shape->view == VK_IMAGE_VIEW_TYPE_1D || shape->view == VK_IMAGE_VIEW_TYPE_1D_ARRAY;
    bool is_storage = resource->type == VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
    VkImageCreateInfo image = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .flags = is_cube ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0,
                               .imageType = is_line                                ? VK_IMAGE_TYPE_1D
                                            : shape->view == VK_IMAGE_VIEW_TYPE_3D ? VK_IMAGE_TYPE_3D
                                                                                   : VK_IMAGE_TYPE_2D,
                               .format = shape->format,
                               .extent = shape->extent,
                               .mipLevels = shape->levels,
                               .arrayLayers = shape->layers,
                               .samples = VK_SAMPLE_COUNT_1_BIT,
                               .usage = (is_storage ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT) |
                                        VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
    VkImageFormatProperties offered;
    if (!TRY(run, vkGetPhysicalDeviceImageFormatProperties, run->gpu->physical, image.format, image.imageType,
             image.tiling, image.usage, image.flags, &offered) ||
        !TRY(run, vkCreateImage, run->device, &image, NULL, &made->image))
        return false;
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(run->device, made->image, &needs);
    VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = made->image,
                                  .viewType = shape->view,
                                  .format = shape->format,
                                  .subresourceRange = whole_image(shape)};
    return allocate(run, needs, 0, &made->image_memory) &&
           TRY(run, vkBindImageMemory, run->device, made->image, made->image_memory, 0) &&
           TRY(run, vkCreateImageView, run->device, &view, NULL, &made->view);
}

static bool make_sampler(Run *run, const Resource *resource, Made *made)
{
    VkFilter filter = resource->image.is_integer ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
    VkSamplerCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                .magFilter = filter,
                                .minFilter = filter,
                                .maxLod = VK_LOD_CLAMP_NONE};
    return TRY(run, vkCreateSampler, run->device, &info, NULL, &made->sampler);
}

static bool make_resource(Run *run, const Resource *resource, Made *made)
{
    bool has_texels =
        is_of_type(resource, VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER);
    bool has_sampler = is_of_type(resource, VK_DESCRIPTOR_TYPE_SAMPLER, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER);
    if (resource->delivery == BY_PUSH)
        run->push = (VkPushConstantRange){VK_SHADER_STAGE_COMPUTE_BIT, 0, (uint32_t)resource->size};
    if (resource->delivery == BY_DESCRIPTOR && resource->set >= run->set_count)
        run->set_count = resource->set + 1;
    return (!resource->size || make_buffer(run, resource, made)) &&
           (!has_texels || make_texel_view(run, resource, made)) &&
           (!resource->image.levels || make_image(run, resource, made)) &&
           (!has_sampler || make_sampler(run, resource, made));
}

static bool make_set_layout(Run *run, uint32_t set)
{
    VkDescriptorSetLayoutBinding bindings[MOST_RESOURCES];
    uint32_t count = 0;
    for (size_t i = 0; i < run->workload->resource_count; i++) {
        const Resource *resource = &run->workload->resources[i];
        if (resource->delivery != BY_DESCRIPTOR || resource->set != set)
            continue;
        count += resource->element == 0;
        bindings[count - 1] = (VkDescriptorSetLayoutBinding){resource->binding, resource->type, resource->element + 1,
                                                             VK_SHADER_STAGE_COMPUTE_BIT, NULL};
    }
    VkDescriptorSetLayoutCreateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, NULL, 0, count,
                                            bindings};
    return TRY(run, vkCreateDescriptorSetLayout, run->device, &info, NULL, &run->set_layouts[set]);
}

static void write_descriptor(const Run *run, const Resource *resource, const Made *made)
{
    VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstSet = run->sets[resource->set],
                                  .dstBinding = resource->binding,
                                  .dstArrayElement = resource->element,
                                  .descriptorCount = 1,
                                  .descriptorType = resource->type,
                                  .pImageInfo =
                                      &(VkDescriptorImageInfo){made->sampler, made->view, VK_IMAGE_LAYOUT_GENERAL},
                                  .pBufferInfo = &(VkDescriptorBufferInfo){made->buffer, 0, VK_WHOLE_SIZE},
                                  .pTexelBufferView = &made->texels};
    vkUpdateDescriptorSets(run->device, 1, &write, 0, NULL);
}

static bool make_descriptors(Run *run)
{
    if (!run->set_count)
        return true;
    for (uint32_t set = 0; set < run->set_count; set++)
        make_set_layout(run, set);
    VkDescriptorPoolSize sizes[VK_DESCRIPTOR_TYPE_STORAGE_BUFFER + 1];
    for (VkDescriptorType type = 0; type <= VK_DESCRIPTOR_TYPE_STORAGE_BUFFER; type++)
        sizes[type] = (VkDescriptorPoolSize){type, (uint32_t)run->workload->resource_count};
    VkDescriptorPoolCreateInfo pool = {
        VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, NULL, 0, run->set_count, sizeof sizes / sizeof *sizes, sizes};
    if (!TRY(run, vkCreateDescriptorPool, run->device, &pool, NULL, &run->descriptor_pool))
        return false;
    VkDescriptorSetAllocateInfo sets = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, NULL, run->descriptor_pool,
                                        run->set_count, run->set_layouts};
    if (!TRY(run, vkAllocateDescriptorSets, run->device, &sets, run->sets))
        return false;
    for (size_t i = 0; i < run->workload->resource_count; i++)
        if (run->workload->resources[i].delivery == BY_DESCRIPTOR)
            write_descriptor(run, &run->workload->resources[i], &run->made[i]);
    return true;
}

static bool make_pipeline(Run *run)
{
    const Workload *workload = run->workload;
    VkPipelineLayoutCreateInfo layout = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                         .setLayoutCount = run->set_count,
                                         .pSetLayouts = run->set_layouts,
                                         .pushConstantRangeCount = run->push.size != 0,
                                         .pPushConstantRanges = &run->push};
    VkShaderModuleCreateInfo module = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, NULL, 0,
                                       sizeof(uint32_t) * workload->word_count, workload->words};
    if (!TRY(run, vkCreatePipelineLayout, run->device, &layout, NULL, &run->layout) ||
        !TRY(run, vkCreateShaderModule, run->device, &module, NULL, &run->module))
        return false;
    VkComputePipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                  .module = run->module,
                                                  .pName = workload->entry_point},
                                        .layout = run->layout};
    if (workload->has_full_subgroups)
        info.stage.flags = VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT;
    return TRY(run, vkCreateComputePipelines, run->device, VK_NULL_HANDLE, 1, &info, NULL, &run->pipeline);
}

static void record_barrier(VkCommandBuffer commands, const VkImageMemoryBarrier *image)
{
    VkMemoryBarrier all = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, VK_ACCESS_MEMORY_WRITE_BIT,
                           VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &all, 0, NULL,
                         image != NULL, image);
}

static VkExtent3D level_extent(const ImageShape *shape, uint32_t level)
{
    uint32_t width = shape->extent.width >> level, height = shape->extent.height >> level,
             depth = shape->extent.depth >> level;
    return (VkExtent3D){width + !width, height + !height, depth + !depth};
}

size_t dispatch_level_texels(const ImageShape *shape, uint32_t level)
{
    VkExtent3D extent = level_extent(shape, level);
    return (size_t)shape->layers * extent.width * extent.height * extent.depth;
}

static void record_copy(VkCommandBuffer commands, const ImageShape *shape, const Made *made, bool is_upload)
{
    VkImageMemoryBarrier to_general = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .dstAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                       .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                       .image = made->image,
                                       .subresourceRange = whole_image(shape)};
    if (is_upload)
        record_barrier(commands, &to_general);
    VkDeviceSize offset = 0;
    for (uint32_t level = 0; level < shape->levels;
         offset += shape->texel_size * dispatch_level_texels(shape, level++)) {
        VkBufferImageCopy copy = {.bufferOffset = offset,
                                  .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, level, 0, shape->layers},
                                  .imageExtent = level_extent(shape, level)};
        if (is_upload)
            vkCmdCopyBufferToImage(commands, made->buffer, made->image, VK_IMAGE_LAYOUT_GENERAL, 1, &copy);
        else
            vkCmdCopyImageToBuffer(commands, made->image, VK_IMAGE_LAYOUT_GENERAL, made->buffer, 1, &copy);
    }
}

static void record_copies(const Run *run, VkCommandBuffer commands, bool is_upload)
{
    for (size_t i = 0; i < run->workload->resource_count; i++)
        if (run->made[i].image)
            record_copy(commands, &run->workload->resources[i].image, &run->made[i], is_upload);
    record_barrier(commands, NULL);
}

static void record_round(const Run *run, VkCommandBuffer commands)
{
    record_copies(run, commands, true);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, run->pipeline);
    if (run->set_count)
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, run->layout, 0, run->set_count, run->sets, 0,
                                NULL);
    for (size_t i = 0; i < run->workload->resource_count; i++)
        if (run->workload->resources[i].delivery == BY_PUSH)
            vkCmdPushConstants(commands, run->layout, run->push.stageFlags, 0, run->push.size, run->made[i].bytes);
    vkCmdDispatch(commands, run->workload->groups, 1, 1);
    record_barrier(commands, NULL);
    record_copies(run, commands, false);
}

static void set_pointers(const Run *run, bool are_live)
{
    for (size_t i = 0; i < run->workload->pointer_count; i++) {
        const Pointer *pointer = &run->workload->pointers[i];
        VkBufferDeviceAddressInfo target = {VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, NULL,
                                            run->made[pointer->target].buffer};
        VkDeviceAddress address = are_live ? vkGetBufferDeviceAddress(run->device, &target) : 0;
        memcpy(run->made[pointer->holder].bytes + pointer->offset, &address, sizeof address);
    }
}

static void exchange_bytes(const Run *run, uint32_t round, bool is_upload)
{
    for (size_t i = 0; i < run->workload->resource_count; i++) {
        size_t size = run->workload->resources[i].size;
        if (!size)
            continue;
        unsigned char *host = run->workload->resources[i].bytes + round * size, *device = run->made[i].bytes;
        memcpy(is_upload ? device : host, is_upload ? host : device, size);
    }
}

static bool run_round(Run *run, uint32_t round)
{
    exchange_bytes(run, round, true);
    set_pointers(run, true);
    VkCommandBuffer commands;
    VkCommandBufferAllocateInfo buffer = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, NULL, run->command_pool,
                                          VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
    VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    if (!TRY(run, vkAllocateCommandBuffers, run->device, &buffer, &commands) ||
        !TRY(run, vkBeginCommandBuffer, commands, &begin))
        return false;
    record_round(run, commands);
    VkQueue queue;
    vkGetDeviceQueue(run->device, run->gpu->queue_family, 0, &queue);
    VkSubmitInfo submit = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    if (!TRY(run, vkEndCommandBuffer, commands) || !TRY(run, vkQueueSubmit, queue, 1, &submit, VK_NULL_HANDLE) ||
        !TRY(run, vkQueueWaitIdle, queue))
        return false;
    set_pointers(run, false);
    exchange_bytes(run, round, false);
    return true;
}

static void destroy(const Run *run)
{
    vkDestroyCommandPool(run->device, run->command_pool, NULL);
    vkDestroyPipeline(run->device, run->pipeline, NULL);
    vkDestroyShaderModule(run->device, run->module, NULL);
    vkDestroyPipelineLayout(run->device, run->layout, NULL);
    vkDestroyDescriptorPool(run->device, run->descriptor_pool, NULL);
    for (uint32_t set = 0; set < run->set_count; set++)
        vkDestroyDescriptorSetLayout(run->device, run->set_layouts[set], NULL);
    for (const Made *made = run->made; made < run->made + run->workload->resource_count; made++) {
        vkDestroySampler(run->device, made->sampler, NULL);
        vkDestroyImageView(run->device, made->view, NULL);
        vkDestroyImage(run->device, made->image, NULL);
        vkFreeMemory(run->device, made->image_memory, NULL);
        vkDestroyBufferView(run->device, made->texels, NULL);
        vkDestroyBuffer(run->device, made->buffer, NULL);
        vkFreeMemory(run->device, made->memory, NULL);
    }
}

const char *dispatch_run(const Gpu *gpu, const Workload *workload)
{
    Run run = {.gpu = gpu, .device = gpu->logical, .workload = workload};
    for (size_t i = 0; i < workload->resource_count && !run.failure; i++)
        make_resource(&run, &workload->resources[i], &run.made[i]);
    VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, NULL, 0, gpu->queue_family};
    if (make_descriptors(&run) && make_pipeline(&run) &&
        TRY(&run, vkCreateCommandPool, run.device, &pool, NULL, &run.command_pool))
        for (uint32_t round = 0; round < workload->rounds && !run.failure; round++)
            run_round(&run, round);
    destroy(&run);
    return run.failure;
}
