/* What the files that run a workload share. Only this folder includes it.
 *
 * The first Vulkan call that fails is noted in the execution, and TRY makes no calls after it. So a function may go on
 * from one TRY to the next without checking, but must check before it uses a result in any other way. */
#ifndef DEMI_GPU_INTERNAL_H
#define DEMI_GPU_INTERNAL_H

#include "gpu/dispatch.h"
#include "gpu/loader.h"

/* The Vulkan objects of one resource; those that it does not need are null. Every resource but a sampler has a buffer
 * that the host can see. An image is copied from its buffer before the shader runs, and back afterwards. */
typedef struct {
    VkBuffer buffer;
    VkDeviceMemory buffer_memory;
    unsigned char *mapped; /* the buffer's bytes */
    VkBufferView texel_view;

    VkImage image;
    VkDeviceMemory image_memory;
    VkImageView image_view;
    VkSampler sampler;
} ResourceObjects;

typedef struct {
    uint32_t set_count;
    VkDescriptorSetLayout set_layouts[MOST_SETS];
    VkDescriptorSet sets[MOST_SETS];
    VkDescriptorPool descriptor_pool;
    VkPushConstantRange push_constants; /* its size is 0 if there are none */
    VkPipelineLayout layout;
    VkShaderModule module, partner;
    VkRenderPass render_pass;
    VkFramebuffer framebuffer;
    VkPipeline handle;
} Pipeline;

/* A workload on a device. */
typedef struct {
    Vulkan vk;
    const Gpu *gpu;
    VkDevice device;
    const Workload *workload;
    const char *failure;                     /* the name of the function that failed; null if none has */
    ResourceObjects objects[MOST_RESOURCES]; /* for each of the workload's resources */
    Pipeline pipeline;
} Execution;

static inline bool execution_check(Execution *execution, VkResult result, const char *function)
{
    if (result != VK_SUCCESS)
        execution->failure = function;
    return result == VK_SUCCESS;
}

/* Calls a Vulkan function unless one has failed already, and yields whether all is still well. */
#define TRY(execution, function, ...)                                                                                  \
    ((execution)->failure ? false : execution_check(execution, (execution)->vk.function(__VA_ARGS__), #function))

/* Every resource is visible to all of these. */
static inline VkShaderStageFlags workload_stages(const Workload *workload)
{
    if (workload->kind == WORKLOAD_COMPUTE)
        return VK_SHADER_STAGE_COMPUTE_BIT;
    return VK_SHADER_STAGE_VERTEX_BIT |
           (workload->kind == WORKLOAD_VERTEX ? VK_SHADER_STAGE_GEOMETRY_BIT : VK_SHADER_STAGE_FRAGMENT_BIT);
}

static inline bool is_descriptor(const Resource *resource, VkDescriptorType type)
{
    return resource->delivery == BY_DESCRIPTOR && resource->type == type;
}

/* images.c */
VkExtent3D image_level_extent(const ImageShape *shape, uint32_t level);
size_t image_level_size(const ImageShape *shape, uint32_t level); /* in bytes, with all its layers */
VkImageSubresourceRange image_whole_range(const ImageShape *shape);

/* resources.c */
void resources_create(Execution *execution);
void resources_destroy(const Execution *execution);

/* pipeline.c: the pipeline and its descriptor sets, which need the resources. */
void pipeline_create(Execution *execution);
void pipeline_destroy(const Execution *execution);

/* drawing.c: for a vertex or a fragment shader, whose own stage is given. */
void drawing_create_pipeline(Execution *execution, VkPipelineShaderStageCreateInfo stage);
void drawing_record(const Execution *execution, VkCommandBuffer commands);

/* commands.c: runs every round, which needs the pipeline. */
void commands_run(Execution *execution);

#endif
