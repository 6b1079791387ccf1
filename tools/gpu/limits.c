/* Compares a workload's resources and modules with VkPhysicalDeviceLimits. */
#include "gpu/limits.h"

#include "gpu/internal.h"

typedef struct {
    const VkPhysicalDeviceLimits *limits;
    const char *exceeded; /* the name of the first limit that is exceeded, or null */
} Check;

static void check_limit(Check *check, uint64_t value, uint64_t limit, const char *name)
{
    if (value > limit && !check->exceeded)
        check->exceeded = name;
}

#define CHECK(check, value, limit) check_limit(check, value, (check)->limits->limit, #limit)
#define TYPE(name) (1U << VK_DESCRIPTOR_TYPE_##name)

static const char *conclusion(OpenGpu *open, const Check *check)
{
    return check->exceeded ? arena_printf(&open->arena, "it passes the device's %s", check->exceeded) : NULL;
}

static uint64_t count_descriptors(const Workload *workload, unsigned types)
{
    uint64_t count = 0;
    for (size_t i = 0; i < workload->resource_count; i++)
        count += workload->resources[i].delivery == BY_DESCRIPTOR && types >> workload->resources[i].type & 1;
    return count;
}

static void check_descriptor_counts(Check *check, const Workload *workload)
{
    const unsigned sampled = TYPE(COMBINED_IMAGE_SAMPLER) | TYPE(SAMPLED_IMAGE) | TYPE(UNIFORM_TEXEL_BUFFER);
    CHECK(check, count_descriptors(workload, sampled), maxPerStageDescriptorSampledImages);
    CHECK(check, count_descriptors(workload, TYPE(SAMPLER) | TYPE(COMBINED_IMAGE_SAMPLER)),
          maxPerStageDescriptorSamplers);
    CHECK(check, count_descriptors(workload, TYPE(STORAGE_IMAGE) | TYPE(STORAGE_TEXEL_BUFFER)),
          maxPerStageDescriptorStorageImages);
    CHECK(check, count_descriptors(workload, TYPE(UNIFORM_BUFFER)), maxPerStageDescriptorUniformBuffers);
    CHECK(check, count_descriptors(workload, TYPE(STORAGE_BUFFER)), maxPerStageDescriptorStorageBuffers);
    CHECK(check, count_descriptors(workload, TYPE(INPUT_ATTACHMENT)), maxPerStageDescriptorInputAttachments);
    CHECK(check, count_descriptors(workload, ~TYPE(SAMPLER)), maxPerStageResources);
}

static void check_resource(Check *check, const Resource *resource)
{
    CHECK(check, resource->set + 1ULL, maxBoundDescriptorSets);
    CHECK(check, MAX(resource->image.extent.width, resource->image.extent.height), maxImageDimension2D);

    if (resource->delivery == BY_PUSH)
        CHECK(check, resource->size, maxPushConstantsSize);
    else if (resource->delivery == AS_ATTRIBUTE)
        CHECK(check, resource->binding + 1ULL, maxVertexInputAttributes);
    else if (resource->delivery == AS_COLOUR_TARGET)
        CHECK(check, resource->binding + 1ULL, maxColorAttachments);
    else if (is_descriptor(resource, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER))
        CHECK(check, resource->size, maxUniformBufferRange);
    else if (is_descriptor(resource, VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT))
        CHECK(check, resource->attachment + 1ULL, maxPerStageDescriptorInputAttachments);
}

const char *limits_check_resources(OpenGpu *open, const Workload *workload)
{
    Check check = {.limits = &open->properties.limits};
    check_descriptor_counts(&check, workload);
    for (size_t i = 0; i < workload->resource_count; i++)
        check_resource(&check, &workload->resources[i]);

    if (workload->kind == WORKLOAD_COMPUTE) {
        CHECK(&check, workload->size.width, maxComputeWorkGroupCount[0]);
        CHECK(&check, workload->size.height, maxComputeWorkGroupCount[1]);
        CHECK(&check, workload->size.depth, maxComputeWorkGroupCount[2]);
    }
    return conclusion(open, &check);
}

static uint64_t workgroup_length(const Workload *workload, const demi_reflection *module, int axis)
{
    for (size_t i = 0; i < workload->specialization_count; i++)
        if (workload->specializations[i].id == module->workgroup_size_ids[axis])
            return workload->specializations[i].bits;
    return module->workgroup_size[axis];
}

static void check_workgroup(Check *check, const Workload *workload, const demi_reflection *module)
{
    uint64_t invocations = 1;
    for (int axis = 0; axis < 3; axis++) {
        uint64_t length = workgroup_length(workload, module, axis);
        check_limit(check, length, check->limits->maxComputeWorkGroupSize[axis], "maxComputeWorkGroupSize");
        invocations *= length;
    }

    CHECK(check, invocations, maxComputeWorkGroupInvocations);
    if (module->shared_bytes != DEMI_ABSENT)
        CHECK(check, module->shared_bytes, maxComputeSharedMemorySize);
}

static uint32_t location_count(const demi_variable *variable, size_t first_dimension)
{
    bool is_wide = variable->width == 64 && variable->rows > 2;
    uint64_t count = variable->member_count ? 0 : (uint64_t)MAX(variable->columns, 1U) << is_wide;
    for (size_t i = 0; i < variable->member_count; i++)
        count += location_count(variable->members[i], 0);
    for (size_t i = first_dimension; i < variable->array_depth; i++)
        count = MIN(count * variable->array_sizes[i], (uint64_t)UINT16_MAX);
    return (uint32_t)count;
}

/* How many components the variables of this kind reach to. A geometry shader's inputs are arrays of vertices. */
static uint64_t components_reached(const demi_module *module, demi_variable_kind kind)
{
    uint64_t end = 0;
    for (size_t i = 0; i < module->reflection->variable_count; i++) {
        const demi_variable *variable = module->reflection->variables[i];
        if (variable->kind != kind)
            continue;

        size_t first_dimension = module->stage == DEMI_STAGE_GEOMETRY;
        if (variable->location != DEMI_ABSENT)
            end = MAX(end, (uint64_t)variable->location + location_count(variable, first_dimension));
        for (size_t k = 0; k < variable->member_count; k++)
            if (variable->members[k]->location != DEMI_ABSENT)
                end = MAX(end, (uint64_t)variable->members[k]->location + location_count(variable->members[k], 0));
    }
    return 4 * end;
}

const char *limits_check_module(OpenGpu *open, const Workload *workload, const demi_module *module)
{
    Check check = {.limits = &open->properties.limits};
    if (module->stage == DEMI_STAGE_COMPUTE)
        check_workgroup(&check, workload, module->reflection);
    else if (module->stage == DEMI_STAGE_VERTEX)
        CHECK(&check, components_reached(module, DEMI_VARIABLE_OUTPUT), maxVertexOutputComponents);
    else if (module->stage == DEMI_STAGE_GEOMETRY)
        CHECK(&check, components_reached(module, DEMI_VARIABLE_INPUT), maxGeometryInputComponents);
    else
        CHECK(&check, components_reached(module, DEMI_VARIABLE_INPUT), maxFragmentInputComponents);
    return conclusion(open, &check);
}
