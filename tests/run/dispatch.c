/* One dispatch: its resources are made, used once and destroyed. */
#include "device.h"

#include <check.h>
#include <string.h>

enum { PUSH_SIZE = 128, UNIFORM_SIZE = 1024, BINDINGS = 4, LEVELS = 2 };
enum { BASE_LEVEL_SIZE = 4 * TEXTURE_WIDTH * TEXTURE_HEIGHT, TEXTURE_SIZE = BASE_LEVEL_SIZE + BASE_LEVEL_SIZE / 4 };

static const VkDescriptorType binding_types[BINDINGS] = {
    VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
    VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER};
static const VkImageSubresourceRange all_levels = {VK_IMAGE_ASPECT_COLOR_BIT, 0, LEVELS, 0, 1};

typedef struct {
    VkBuffer buffer;
    VkDeviceMemory memory;
    void *bytes;
} Buffer;

typedef struct {
    VkDevice device;
    const Features *features;
    Buffer input, output, texels;
    VkImage image;
    VkDeviceMemory image_memory;
    VkImageView view;
    VkSampler sampler;
    VkDescriptorSetLayout set_layout;
    VkDescriptorPool descriptor_pool;
    VkDescriptorSet set;
    VkPipelineLayout layout;
    VkPipeline pipeline;
    VkCommandPool command_pool;
    VkCommandBuffer commands;
} Run;

static VkDeviceMemory allocate(const Run *run, VkMemoryRequirements needs, VkMemoryPropertyFlags flags)
{
    const VkPhysicalDeviceMemoryProperties *types = &device()->memory;
    VkMemoryAllocateFlagsInfo addressable = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                             .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                 run->features->v12.bufferDeviceAddress ? &addressable : NULL, needs.size, 0};
    while (!(needs.memoryTypeBits >> info.memoryTypeIndex & 1) ||
           (types->memoryTypes[info.memoryTypeIndex].propertyFlags & flags) != flags)
        info.memoryTypeIndex++;
    VkDeviceMemory memory;
    CHECK_VULKAN(vkAllocateMemory(run->device, &info, NULL, &memory));
    return memory;
}

static Buffer make_buffer(const Run *run, const void *bytes, size_t size)
{
    Buffer made;
    VkBufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = size < UNIFORM_SIZE ? UNIFORM_SIZE : size,
        .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                 VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                 (run->features->v12.bufferDeviceAddress ? VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT : 0)};
    CHECK_VULKAN(vkCreateBuffer(run->device, &info, NULL, &made.buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(run->device, made.buffer, &needs);
    made.memory = allocate(run, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    CHECK_VULKAN(vkBindBufferMemory(run->device, made.buffer, made.memory, 0));
    CHECK_VULKAN(vkMapMemory(run->device, made.memory, 0, VK_WHOLE_SIZE, 0, &made.bytes));
    memset(made.bytes, 0, info.size);
    memcpy(made.bytes, bytes, size);
    return made;
}

static void make_texture(Run *run, const uint8_t *texels)
{
    run->texels = make_buffer(run, texels, TEXTURE_SIZE);
    VkImageCreateInfo image = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .imageType = VK_IMAGE_TYPE_2D,
                               .format = VK_FORMAT_R8G8B8A8_UNORM,
                               .extent = {TEXTURE_WIDTH, TEXTURE_HEIGHT, 1},
                               .mipLevels = LEVELS,
                               .arrayLayers = 1,
                               .samples = VK_SAMPLE_COUNT_1_BIT,
                               .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
    CHECK_VULKAN(vkCreateImage(run->device, &image, NULL, &run->image));
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(run->device, run->image, &needs);
    run->image_memory = allocate(run, needs, 0);
    CHECK_VULKAN(vkBindImageMemory(run->device, run->image, run->image_memory, 0));
    VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = run->image,
                                  .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                  .format = image.format,
                                  .subresourceRange = all_levels};
    CHECK_VULKAN(vkCreateImageView(run->device, &view, NULL, &run->view));
    VkSamplerCreateInfo sampler = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                   .magFilter = VK_FILTER_LINEAR,
                                   .minFilter = VK_FILTER_LINEAR,
                                   .addressModeU = VK_SAMPLER_ADDRESS_MODE_REPEAT,
                                   .addressModeV = VK_SAMPLER_ADDRESS_MODE_REPEAT,
                                   .maxLod = LEVELS};
    CHECK_VULKAN(vkCreateSampler(run->device, &sampler, NULL, &run->sampler));
}

static void make_descriptors(Run *run)
{
    uint32_t count = run->image ? BINDINGS : BINDINGS - 1;
    VkDescriptorSetLayoutBinding bindings[BINDINGS];
    VkDescriptorPoolSize sizes[BINDINGS];
    for (uint32_t i = 0; i < count; i++) {
        bindings[i] = (VkDescriptorSetLayoutBinding){i, binding_types[i], 1, VK_SHADER_STAGE_COMPUTE_BIT, NULL};
        sizes[i] = (VkDescriptorPoolSize){binding_types[i], 1};
    }
    VkDescriptorSetLayoutCreateInfo layout = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, NULL, 0, count,
                                              bindings};
    CHECK_VULKAN(vkCreateDescriptorSetLayout(run->device, &layout, NULL, &run->set_layout));
    VkDescriptorPoolCreateInfo pool = {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, NULL, 0, 1, count, sizes};
    CHECK_VULKAN(vkCreateDescriptorPool(run->device, &pool, NULL, &run->descriptor_pool));
    VkDescriptorSetAllocateInfo set = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, NULL, run->descriptor_pool, 1,
                                       &run->set_layout};
    CHECK_VULKAN(vkAllocateDescriptorSets(run->device, &set, &run->set));

    VkDescriptorBufferInfo buffers[BINDINGS] = {{run->input.buffer, 0, VK_WHOLE_SIZE},
                                                {run->output.buffer, 0, VK_WHOLE_SIZE},
                                                {run->input.buffer, 0, UNIFORM_SIZE}};
    VkDescriptorImageInfo image = {run->sampler, run->view, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
    for (uint32_t i = 0; i < count; i++) {
        VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                      .dstSet = run->set,
                                      .dstBinding = i,
                                      .descriptorCount = 1,
                                      .descriptorType = binding_types[i],
                                      .pImageInfo = &image,
                                      .pBufferInfo = &buffers[i]};
        vkUpdateDescriptorSets(run->device, 1, &write, 0, NULL);
    }
}

static void make_pipeline(Run *run, const uint32_t *words, size_t count)
{
    VkPushConstantRange push = {VK_SHADER_STAGE_COMPUTE_BIT, 0, PUSH_SIZE};
    VkPipelineLayoutCreateInfo layout = {
        VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, NULL, 0, 1, &run->set_layout, 1, &push};
    CHECK_VULKAN(vkCreatePipelineLayout(run->device, &layout, NULL, &run->layout));
    VkShaderModuleCreateInfo module = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, NULL, 0, 4 * count, words};
    VkComputePipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                  .pName = "main"},
                                        .layout = run->layout};
    if (run->features->v13.computeFullSubgroups)
        info.stage.flags = VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT;
    CHECK_VULKAN(vkCreateShaderModule(run->device, &module, NULL, &info.stage.module));
    CHECK_VULKAN(vkCreateComputePipelines(run->device, VK_NULL_HANDLE, 1, &info, NULL, &run->pipeline));
    vkDestroyShaderModule(run->device, info.stage.module, NULL);
}

static void change_image_layout(const Run *run, VkImageLayout from, VkImageLayout to)
{
    VkImageMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                    .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                    .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                    .oldLayout = from,
                                    .newLayout = to,
                                    .image = run->image,
                                    .subresourceRange = all_levels};
    vkCmdPipelineBarrier(run->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0,
                         NULL, 0, NULL, 1, &barrier);
}

static void record_upload(const Run *run)
{
    change_image_layout(run, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    for (uint32_t level = 0; level < LEVELS; level++) {
        VkBufferImageCopy copy = {.bufferOffset = level ? BASE_LEVEL_SIZE : 0,
                                  .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, level, 0, 1},
                                  .imageExtent = {TEXTURE_WIDTH >> level, TEXTURE_HEIGHT >> level, 1}};
        vkCmdCopyBufferToImage(run->commands, run->texels.buffer, run->image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1,
                               &copy);
    }
    change_image_layout(run, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
}

static VkDeviceAddress address_of(const Run *run, const Buffer *buffer)
{
    VkBufferDeviceAddressInfo info = {VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, NULL, buffer->buffer};
    return vkGetBufferDeviceAddress(run->device, &info);
}

static void record_dispatch(const Run *run, uint32_t groups)
{
    vkCmdBindPipeline(run->commands, VK_PIPELINE_BIND_POINT_COMPUTE, run->pipeline);
    vkCmdBindDescriptorSets(run->commands, VK_PIPELINE_BIND_POINT_COMPUTE, run->layout, 0, 1, &run->set, 0, NULL);
    vkCmdPushConstants(run->commands, run->layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, PUSH_SIZE, run->input.bytes);
    if (run->features->v12.bufferDeviceAddress) {
        VkDeviceAddress addresses[] = {address_of(run, &run->input), address_of(run, &run->output)};
        vkCmdPushConstants(run->commands, run->layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof addresses, addresses);
    }
    vkCmdDispatch(run->commands, groups, 1, 1);
    VkMemoryBarrier barrier = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, VK_ACCESS_SHADER_WRITE_BIT,
                               VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(run->commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                         &barrier, 0, NULL, 0, NULL);
}

static void execute(Run *run, uint32_t groups)
{
    VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, NULL, 0, device()->queue_family};
    CHECK_VULKAN(vkCreateCommandPool(run->device, &pool, NULL, &run->command_pool));
    VkCommandBufferAllocateInfo buffer = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, NULL, run->command_pool,
                                          VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
    CHECK_VULKAN(vkAllocateCommandBuffers(run->device, &buffer, &run->commands));
    VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    CHECK_VULKAN(vkBeginCommandBuffer(run->commands, &begin));
    if (run->image)
        record_upload(run);
    record_dispatch(run, groups);
    CHECK_VULKAN(vkEndCommandBuffer(run->commands));

    VkQueue queue;
    vkGetDeviceQueue(run->device, device()->queue_family, 0, &queue);
    VkSubmitInfo submit = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &run->commands};
    CHECK_VULKAN(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE));
    CHECK_VULKAN(vkQueueWaitIdle(queue));
}

static void destroy(const Run *run)
{
    vkDestroyCommandPool(run->device, run->command_pool, NULL);
    vkDestroyPipeline(run->device, run->pipeline, NULL);
    vkDestroyPipelineLayout(run->device, run->layout, NULL);
    vkDestroyDescriptorPool(run->device, run->descriptor_pool, NULL);
    vkDestroyDescriptorSetLayout(run->device, run->set_layout, NULL);
    vkDestroySampler(run->device, run->sampler, NULL);
    vkDestroyImageView(run->device, run->view, NULL);
    vkDestroyImage(run->device, run->image, NULL);
    vkFreeMemory(run->device, run->image_memory, NULL);
    const Buffer buffers[] = {run->input, run->output, run->texels};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++) {
        vkDestroyBuffer(run->device, buffers[i].buffer, NULL);
        vkFreeMemory(run->device, buffers[i].memory, NULL);
    }
}

void device_dispatch(const Features *features, const uint32_t *words, size_t count, const Dispatch *dispatch)
{
    Run run = {.device = device_with(features), .features = features};
    run.input = make_buffer(&run, dispatch->input, dispatch->input_size);
    run.output = make_buffer(&run, dispatch->output, dispatch->output_size);
    if (dispatch->texels)
        make_texture(&run, dispatch->texels);
    make_descriptors(&run);
    make_pipeline(&run, words, count);
    execute(&run, dispatch->groups);
    memcpy(dispatch->output, run.output.bytes, dispatch->output_size);
    destroy(&run);
}
