/* The render pass, the pipeline and the draw for a vertex or a fragment shader.
 *
 * Each target is loaded with its input first, so a pixel that is discarded keeps that. */
#include "gpu/internal.h"

#include <assert.h>

/* It is not 0, so that a shader which ignores gl_InstanceIndex differs from one that reads it. */
enum { FIRST_INSTANCE = 1 };

/* References are indexed by location, or by the index of an input attachment. */
typedef struct {
    VkAttachmentReference items[MOST_LOCATIONS];
    uint32_t count;
} References;

typedef struct {
    VkAttachmentDescription descriptions[MOST_RESOURCES];
    VkImageView views[MOST_RESOURCES];
    uint32_t count;
    References colours, inputs, depth;
    VkPipelineColorBlendAttachmentState blending[MOST_LOCATIONS];
} Attachments;

typedef struct {
    VkVertexInputBindingDescription bindings[MOST_LOCATIONS];
    VkVertexInputAttributeDescription items[MOST_LOCATIONS];
    uint32_t count;
} Attributes;

static void attach(Attachments *attachments, References *references, uint32_t index, const Resource *resource,
                   VkImageView view)
{
    assert(index < MOST_LOCATIONS);
    while (references->count <= index)
        references->items[references->count++].attachment = VK_ATTACHMENT_UNUSED;
    references->items[index] = (VkAttachmentReference){attachments->count, VK_IMAGE_LAYOUT_GENERAL};

    attachments->views[attachments->count] = view;
    attachments->descriptions[attachments->count++] =
        (VkAttachmentDescription){.format = resource->image.format,
                                  .samples = VK_SAMPLE_COUNT_1_BIT,
                                  .loadOp = VK_ATTACHMENT_LOAD_OP_LOAD,
                                  .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                  .initialLayout = VK_IMAGE_LAYOUT_GENERAL,
                                  .finalLayout = VK_IMAGE_LAYOUT_GENERAL};
}

static void find_attachments(const Execution *execution, Attachments *attachments)
{
    for (size_t i = 0; i < execution->workload->resource_count; i++) {
        const Resource *resource = &execution->workload->resources[i];
        VkImageView view = execution->objects[i].image_view;

        if (resource->delivery == AS_COLOUR_TARGET) {
            attach(attachments, &attachments->colours, resource->binding, resource, view);
            attachments->blending[resource->binding].colorWriteMask = resource->components;
        } else if (resource->delivery == AS_DEPTH_TARGET) {
            attach(attachments, &attachments->depth, 0, resource, view);
        } else if (is_descriptor(resource, VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT)) {
            attach(attachments, &attachments->inputs, resource->attachment, resource, view);
        }
    }
}

static void find_attributes(const Workload *workload, Attributes *attributes)
{
    for (size_t i = 0; i < workload->resource_count; i++) {
        const Resource *resource = &workload->resources[i];
        if (resource->delivery != AS_ATTRIBUTE)
            continue;

        uint32_t index = attributes->count++;
        assert(index < MOST_LOCATIONS);
        attributes->bindings[index] =
            (VkVertexInputBindingDescription){index, resource->image.texel_size, VK_VERTEX_INPUT_RATE_VERTEX};
        attributes->items[index] =
            (VkVertexInputAttributeDescription){resource->binding, index, resource->image.format, 0};
    }
}

static VkRect2D area_of(const Workload *workload)
{
    if (workload->kind == WORKLOAD_VERTEX)
        return (VkRect2D){.extent = {1, 1}};
    return (VkRect2D){.extent = {workload->size.width, workload->size.height}};
}

static void create_render_pass(Execution *execution, const Attachments *attachments)
{
    Pipeline *pipeline = &execution->pipeline;
    VkSubpassDescription subpass = {.pipelineBindPoint = VK_PIPELINE_BIND_POINT_GRAPHICS,
                                    .inputAttachmentCount = attachments->inputs.count,
                                    .pInputAttachments = attachments->inputs.items,
                                    .colorAttachmentCount = attachments->colours.count,
                                    .pColorAttachments = attachments->colours.items,
                                    .pDepthStencilAttachment =
                                        attachments->depth.count ? attachments->depth.items : NULL};
    VkRenderPassCreateInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                   .attachmentCount = attachments->count,
                                   .pAttachments = attachments->descriptions,
                                   .subpassCount = 1,
                                   .pSubpasses = &subpass};
    TRY(execution, vkCreateRenderPass, execution->device, &pass, NULL, &pipeline->render_pass);

    VkExtent2D extent = area_of(execution->workload).extent;
    VkFramebufferCreateInfo framebuffer = {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                           .renderPass = pipeline->render_pass,
                                           .attachmentCount = attachments->count,
                                           .pAttachments = attachments->views,
                                           .width = extent.width,
                                           .height = extent.height,
                                           .layers = 1};
    TRY(execution, vkCreateFramebuffer, execution->device, &framebuffer, NULL, &pipeline->framebuffer);
}

static void create_pipeline(Execution *execution, const VkPipelineShaderStageCreateInfo *stages,
                            const Attachments *attachments, const Attributes *attributes)
{
    VkPipelineVertexInputStateCreateInfo input = {.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                  .vertexBindingDescriptionCount = attributes->count,
                                                  .pVertexBindingDescriptions = attributes->bindings,
                                                  .vertexAttributeDescriptionCount = attributes->count,
                                                  .pVertexAttributeDescriptions = attributes->items};
    VkPipelineInputAssemblyStateCreateInfo assembly = {.sType =
                                                           VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
                                                       .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};

    VkRect2D area = area_of(execution->workload);
    VkViewport viewport = {.width = (float)area.extent.width, .height = (float)area.extent.height, .maxDepth = 1};
    VkPipelineViewportStateCreateInfo viewports = {.sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                                                   .viewportCount = 1,
                                                   .pViewports = &viewport,
                                                   .scissorCount = 1,
                                                   .pScissors = &area};
    VkPipelineRasterizationStateCreateInfo rasterization = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .rasterizerDiscardEnable = execution->workload->kind == WORKLOAD_VERTEX,
        .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo samples = {.sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                    .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};

    VkPipelineDepthStencilStateCreateInfo depth = {.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
                                                   .depthTestEnable = VK_TRUE,
                                                   .depthWriteEnable = VK_TRUE,
                                                   .depthCompareOp = VK_COMPARE_OP_ALWAYS};
    VkPipelineColorBlendStateCreateInfo blending = {.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = attachments->colours.count,
                                                    .pAttachments = attachments->blending};

    Pipeline *pipeline = &execution->pipeline;
    VkGraphicsPipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                         .stageCount = 2,
                                         .pStages = stages,
                                         .pVertexInputState = &input,
                                         .pInputAssemblyState = &assembly,
                                         .pViewportState = &viewports,
                                         .pRasterizationState = &rasterization,
                                         .pMultisampleState = &samples,
                                         .pDepthStencilState = &depth,
                                         .pColorBlendState = &blending,
                                         .layout = pipeline->layout,
                                         .renderPass = pipeline->render_pass};
    TRY(execution, vkCreateGraphicsPipelines, execution->device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline->handle);
}

void drawing_create_pipeline(Execution *execution, VkPipelineShaderStageCreateInfo stage)
{
    Attachments attachments = {0};
    Attributes attributes = {0};
    find_attachments(execution, &attachments);
    find_attributes(execution->workload, &attributes);
    create_render_pass(execution, &attachments);

    bool is_vertex = execution->workload->kind == WORKLOAD_VERTEX;
    stage.stage = is_vertex ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT;
    VkPipelineShaderStageCreateInfo partner = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                               .stage = is_vertex ? VK_SHADER_STAGE_GEOMETRY_BIT
                                                                  : VK_SHADER_STAGE_VERTEX_BIT,
                                               .module = execution->pipeline.partner,
                                               .pName = "main"};
    create_pipeline(execution, (VkPipelineShaderStageCreateInfo[]){stage, partner}, &attachments, &attributes);
}

void drawing_record(const Execution *execution, VkCommandBuffer commands)
{
    const Workload *workload = execution->workload;
    uint32_t binding = 0;
    for (size_t i = 0; i < workload->resource_count; i++)
        if (workload->resources[i].delivery == AS_ATTRIBUTE)
            execution->vk.vkCmdBindVertexBuffers(commands, binding++, 1, &execution->objects[i].buffer,
                                                 &(VkDeviceSize){0});

    VkRenderPassBeginInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                  .renderPass = execution->pipeline.render_pass,
                                  .framebuffer = execution->pipeline.framebuffer,
                                  .renderArea = area_of(workload)};
    execution->vk.vkCmdBeginRenderPass(commands, &pass, VK_SUBPASS_CONTENTS_INLINE);
    execution->vk.vkCmdDraw(commands, workload->kind == WORKLOAD_VERTEX ? workload->size.width : 3, 1, 0,
                            FIRST_INSTANCE);
    execution->vk.vkCmdEndRenderPass(commands);
}
