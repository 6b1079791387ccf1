/* Makes a workload's pipeline, and the descriptor sets that bind its resources. */
#include "gpu/internal.h"

#include <assert.h>

/* Finds how many sets there are, and how large the push constants are. */
static void measure_layout(const Workload *workload, Pipeline *pipeline)
{
    for (size_t i = 0; i < workload->resource_count; i++) {
        const Resource *resource = &workload->resources[i];
        if (resource->delivery == BY_PUSH)
            pipeline->push_constants =
                (VkPushConstantRange){.stageFlags = workload_stages(workload), .size = (uint32_t)resource->size};
        if (resource->delivery == BY_DESCRIPTOR && resource->set >= pipeline->set_count)
            pipeline->set_count = resource->set + 1;
    }
    assert(pipeline->set_count <= MOST_SETS);
}

static VkShaderStageFlags stages_of(const Workload *workload, const Resource *resource)
{
    bool is_input_attachment = resource->type == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
    return is_input_attachment ? VK_SHADER_STAGE_FRAGMENT_BIT : workload_stages(workload);
}

static void create_set_layout(Execution *execution, uint32_t set)
{
    VkDescriptorSetLayoutBinding bindings[MOST_RESOURCES];
    uint32_t count = 0;
    for (size_t i = 0; i < execution->workload->resource_count; i++) {
        const Resource *resource = &execution->workload->resources[i];
        if (resource->delivery != BY_DESCRIPTOR || resource->set != set)
            continue;

        /* The first element of an array starts a binding, and each later one lengthens it. */
        if (resource->element == 0)
            count++;
        assert(count > 0);
        bindings[count - 1] = (VkDescriptorSetLayoutBinding){.binding = resource->binding,
                                                             .descriptorType = resource->type,
                                                             .descriptorCount = resource->element + 1,
                                                             .stageFlags = stages_of(execution->workload, resource)};
    }

    VkDescriptorSetLayoutCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = count, .pBindings = bindings};
    TRY(execution, vkCreateDescriptorSetLayout, execution->device, &info, NULL, &execution->pipeline.set_layouts[set]);
}

static void create_descriptor_pool(Execution *execution)
{
    VkDescriptorPoolSize sizes[MOST_RESOURCES];
    uint32_t count = 0;
    for (size_t i = 0; i < execution->workload->resource_count; i++)
        if (execution->workload->resources[i].delivery == BY_DESCRIPTOR)
            sizes[count++] = (VkDescriptorPoolSize){execution->workload->resources[i].type, 1};

    VkDescriptorPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = execution->pipeline.set_count,
                                       .poolSizeCount = count,
                                       .pPoolSizes = sizes};
    TRY(execution, vkCreateDescriptorPool, execution->device, &info, NULL, &execution->pipeline.descriptor_pool);
}

/* Vulkan reads only the one of the three descriptions that suits the descriptor's type. */
static void write_descriptor(const Execution *execution, const Resource *resource, const ResourceObjects *objects)
{
    VkDescriptorImageInfo image = {objects->sampler, objects->image_view, VK_IMAGE_LAYOUT_GENERAL};
    VkDescriptorBufferInfo buffer = {.buffer = objects->buffer, .range = VK_WHOLE_SIZE};
    VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstSet = execution->pipeline.sets[resource->set],
                                  .dstBinding = resource->binding,
                                  .dstArrayElement = resource->element,
                                  .descriptorCount = 1,
                                  .descriptorType = resource->type,
                                  .pImageInfo = &image,
                                  .pBufferInfo = &buffer,
                                  .pTexelBufferView = &objects->texel_view};
    execution->vk.vkUpdateDescriptorSets(execution->device, 1, &write, 0, NULL);
}

static void create_descriptor_sets(Execution *execution)
{
    Pipeline *pipeline = &execution->pipeline;
    for (uint32_t set = 0; set < pipeline->set_count; set++)
        create_set_layout(execution, set);
    create_descriptor_pool(execution);

    VkDescriptorSetAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                        .descriptorPool = pipeline->descriptor_pool,
                                        .descriptorSetCount = pipeline->set_count,
                                        .pSetLayouts = pipeline->set_layouts};
    if (!TRY(execution, vkAllocateDescriptorSets, execution->device, &info, pipeline->sets))
        return;

    const Workload *workload = execution->workload;
    for (size_t i = 0; i < workload->resource_count; i++)
        if (workload->resources[i].delivery == BY_DESCRIPTOR)
            write_descriptor(execution, &workload->resources[i], &execution->objects[i]);
}

static void create_layout(Execution *execution)
{
    Pipeline *pipeline = &execution->pipeline;
    VkPipelineLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                       .setLayoutCount = pipeline->set_count,
                                       .pSetLayouts = pipeline->set_layouts,
                                       .pushConstantRangeCount = pipeline->push_constants.size ? 1 : 0,
                                       .pPushConstantRanges = &pipeline->push_constants};
    TRY(execution, vkCreatePipelineLayout, execution->device, &info, NULL, &pipeline->layout);
}

static void create_module(Execution *execution, const uint32_t *words, size_t count, VkShaderModule *module)
{
    VkShaderModuleCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = sizeof *words * count, .pCode = words};
    TRY(execution, vkCreateShaderModule, execution->device, &info, NULL, module);
}

/* Vulkan reads each value in place, from the low bytes of its `bits`. That relies on little-endian order. */
static VkSpecializationInfo describe_specializations(const Workload *workload, VkSpecializationMapEntry *entries)
{
    assert(workload->specialization_count <= MOST_SPECIALIZATIONS);
    for (size_t i = 0; i < workload->specialization_count; i++) {
        size_t offset = i * sizeof(Specialization) + offsetof(Specialization, bits);
        entries[i] = (VkSpecializationMapEntry){workload->specializations[i].id, (uint32_t)offset,
                                                workload->specializations[i].size};
    }
    return (VkSpecializationInfo){(uint32_t)workload->specialization_count, entries,
                                  workload->specialization_count * sizeof(Specialization), workload->specializations};
}

static void compile_module(Execution *execution)
{
    const Workload *workload = execution->workload;
    Pipeline *pipeline = &execution->pipeline;
    create_module(execution, workload->words, workload->word_count, &pipeline->module);

    VkSpecializationMapEntry entries[MOST_SPECIALIZATIONS];
    VkSpecializationInfo specializations = describe_specializations(workload, entries);
    VkPipelineShaderStageCreateInfo stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                             .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                             .module = pipeline->module,
                                             .pName = workload->entry_point,
                                             .pSpecializationInfo = &specializations};
    if (workload->kind != WORKLOAD_COMPUTE) {
        create_module(execution, workload->partner_words, workload->partner_word_count, &pipeline->partner);
        drawing_create_pipeline(execution, stage);
        return;
    }

    if (workload->has_full_subgroups)
        stage.flags = VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT;
    VkComputePipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stage, .layout = pipeline->layout};
    TRY(execution, vkCreateComputePipelines, execution->device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline->handle);
}

void pipeline_create(Execution *execution)
{
    measure_layout(execution->workload, &execution->pipeline);
    if (execution->pipeline.set_count)
        create_descriptor_sets(execution);
    create_layout(execution);
    compile_module(execution);
}

void pipeline_destroy(const Execution *execution)
{
    VkDevice device = execution->device;
    const Pipeline *pipeline = &execution->pipeline;

    execution->vk.vkDestroyPipeline(device, pipeline->handle, NULL);
    execution->vk.vkDestroyFramebuffer(device, pipeline->framebuffer, NULL);
    execution->vk.vkDestroyRenderPass(device, pipeline->render_pass, NULL);
    execution->vk.vkDestroyShaderModule(device, pipeline->partner, NULL);
    execution->vk.vkDestroyShaderModule(device, pipeline->module, NULL);
    execution->vk.vkDestroyPipelineLayout(device, pipeline->layout, NULL);
    execution->vk.vkDestroyDescriptorPool(device, pipeline->descriptor_pool, NULL);
    for (uint32_t set = 0; set < pipeline->set_count; set++)
        execution->vk.vkDestroyDescriptorSetLayout(device, pipeline->set_layouts[set], NULL);
}
