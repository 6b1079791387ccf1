/* Runs a workload's rounds. Each uploads its inputs, records and submits the commands, and downloads its outputs. */
#include "gpu/internal.h"

#include <string.h>

typedef enum { UPLOAD, DOWNLOAD } Direction;

/* Makes every write so far visible to all later commands and to the host. `transition` may be null. */
static void record_barrier(const Execution *execution, VkCommandBuffer commands, const VkImageMemoryBarrier *transition)
{
    VkMemoryBarrier all = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                           .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                           .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    VkPipelineStageFlags before = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    VkPipelineStageFlags after = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT;
    execution->vk.vkCmdPipelineBarrier(commands, before, after, 0, 1, &all, 0, NULL, transition ? 1 : 0, transition);
}

/* Discards what the image holds, and gives it the layout that suits both copies and shaders. */
static void record_general_layout(const Execution *execution, VkCommandBuffer commands, const ImageShape *shape,
                                  VkImage image)
{
    VkImageMemoryBarrier transition = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .dstAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                       .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                       .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .image = image,
                                       .subresourceRange = image_whole_range(shape)};
    record_barrier(execution, commands, &transition);
}

static void record_image_copy(const Execution *execution, VkCommandBuffer commands, const ImageShape *shape,
                              const ResourceObjects *objects, Direction direction)
{
    if (direction == UPLOAD)
        record_general_layout(execution, commands, shape, objects->image);

    VkImageSubresourceRange range = image_whole_range(shape);
    if (shape->is_multisampled) {
        if (direction == UPLOAD)
            execution->vk.vkCmdClearColorImage(commands, objects->image, VK_IMAGE_LAYOUT_GENERAL,
                                               (const VkClearColorValue *)objects->mapped, 1, &range);
        return;
    }

    VkDeviceSize offset = 0;
    for (uint32_t level = 0; level < shape->levels; level++) {
        VkImageSubresourceLayers layers = {
            .aspectMask = range.aspectMask, .mipLevel = level, .layerCount = shape->layers};
        VkBufferImageCopy copy = {
            .bufferOffset = offset, .imageSubresource = layers, .imageExtent = image_level_extent(shape, level)};

        if (direction == UPLOAD)
            execution->vk.vkCmdCopyBufferToImage(commands, objects->buffer, objects->image, VK_IMAGE_LAYOUT_GENERAL, 1,
                                                 &copy);
        else
            execution->vk.vkCmdCopyImageToBuffer(commands, objects->image, VK_IMAGE_LAYOUT_GENERAL, objects->buffer, 1,
                                                 &copy);
        offset += image_level_size(shape, level);
    }
}

static void record_image_copies(const Execution *execution, VkCommandBuffer commands, Direction direction)
{
    const Workload *workload = execution->workload;
    for (size_t i = 0; i < workload->resource_count; i++)
        if (execution->objects[i].image)
            record_image_copy(execution, commands, &workload->resources[i].image, &execution->objects[i], direction);
    record_barrier(execution, commands, NULL);
}

static void record_dispatch(const Execution *execution, VkCommandBuffer commands)
{
    const Workload *workload = execution->workload;
    const Pipeline *pipeline = &execution->pipeline;

    bool is_compute = workload->kind == WORKLOAD_COMPUTE;
    VkPipelineBindPoint point = is_compute ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
    execution->vk.vkCmdBindPipeline(commands, point, pipeline->handle);
    if (pipeline->set_count)
        execution->vk.vkCmdBindDescriptorSets(commands, point, pipeline->layout, 0, pipeline->set_count, pipeline->sets,
                                              0, NULL);

    const VkPushConstantRange *range = &pipeline->push_constants;
    for (size_t i = 0; i < workload->resource_count; i++)
        if (workload->resources[i].delivery == BY_PUSH)
            execution->vk.vkCmdPushConstants(commands, pipeline->layout, range->stageFlags, 0, range->size,
                                             execution->objects[i].mapped);

    if (is_compute)
        execution->vk.vkCmdDispatch(commands, workload->size.width, workload->size.height, workload->size.depth);
    else
        drawing_record(execution, commands);
    record_barrier(execution, commands, NULL);
}

/* The result must not be used if a call has failed. */
static VkCommandBuffer record_round(Execution *execution, VkCommandPool pool)
{
    VkCommandBuffer commands = VK_NULL_HANDLE;
    VkCommandBufferAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                        .commandPool = pool,
                                        .level = VK_COMMAND_BUFFER_LEVEL_PRIMARY,
                                        .commandBufferCount = 1};
    TRY(execution, vkAllocateCommandBuffers, execution->device, &info, &commands);

    VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    if (!TRY(execution, vkBeginCommandBuffer, commands, &begin))
        return VK_NULL_HANDLE;

    record_image_copies(execution, commands, UPLOAD);
    record_dispatch(execution, commands);
    record_image_copies(execution, commands, DOWNLOAD);

    TRY(execution, vkEndCommandBuffer, commands);
    return commands;
}

static void submit_and_wait(Execution *execution, VkCommandBuffer commands)
{
    VkQueue queue;
    execution->vk.vkGetDeviceQueue(execution->device, execution->gpu->queue_family, 0, &queue);

    VkSubmitInfo info = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    TRY(execution, vkQueueSubmit, queue, 1, &info, VK_NULL_HANDLE);
    TRY(execution, vkQueueWaitIdle, queue);
}

static void store_pointer(const Execution *execution, const Pointer *pointer, VkDeviceAddress address)
{
    memcpy(execution->objects[pointer->holder].mapped + pointer->offset, &address, sizeof address);
}

static void set_pointers(const Execution *execution)
{
    for (size_t i = 0; i < execution->workload->pointer_count; i++) {
        const Pointer *pointer = &execution->workload->pointers[i];
        VkBufferDeviceAddressInfo target = {.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO,
                                            .buffer = execution->objects[pointer->target].buffer};
        store_pointer(execution, pointer, execution->vk.vkGetBufferDeviceAddress(execution->device, &target));
    }
}

/* Addresses differ from run to run, so they are kept out of the outputs. */
static void clear_pointers(const Execution *execution)
{
    for (size_t i = 0; i < execution->workload->pointer_count; i++)
        store_pointer(execution, &execution->workload->pointers[i], 0);
}

/* Copies one round's bytes between the caller's resources and their buffers. */
static void copy_buffers(const Execution *execution, uint32_t round, Direction direction)
{
    for (size_t i = 0; i < execution->workload->resource_count; i++) {
        const Resource *resource = &execution->workload->resources[i];
        if (!resource->size)
            continue;

        unsigned char *bytes = resource->bytes + round * resource->size;
        if (direction == UPLOAD)
            memcpy(execution->objects[i].mapped, bytes, resource->size);
        else
            memcpy(bytes, execution->objects[i].mapped, resource->size);
    }
}

static void run_round(Execution *execution, VkCommandPool pool, uint32_t round)
{
    if (execution->failure)
        return;

    copy_buffers(execution, round, UPLOAD);
    set_pointers(execution);

    submit_and_wait(execution, record_round(execution, pool));
    if (execution->failure)
        return;

    clear_pointers(execution);
    copy_buffers(execution, round, DOWNLOAD);
}

void commands_run(Execution *execution)
{
    VkCommandPool pool;
    VkCommandPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .queueFamilyIndex = execution->gpu->queue_family};
    if (!TRY(execution, vkCreateCommandPool, execution->device, &info, NULL, &pool))
        return;

    for (uint32_t round = 0; round < execution->workload->rounds; round++)
        run_round(execution, pool, round);
    execution->vk.vkDestroyCommandPool(execution->device, pool, NULL);
}
