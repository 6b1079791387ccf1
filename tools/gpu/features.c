/* Creates a device with the features that a workload needs. Each need is met by the first of its alternatives that the
 * device offers. */
#include "gpu/features.h"

#define CORE_FEATURE(name)                                                                                             \
    {                                                                                                                  \
        DEMI_VULKAN_FEATURE, .structure_type = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,                           \
                             .member_index = offsetof(VkPhysicalDeviceFeatures, name) / sizeof(VkBool32), .bits = 1    \
    }
#define ROBUSTNESS_FEATURE(index)                                                                                      \
    {                                                                                                                  \
        DEMI_VULKAN_FEATURE, .vulkan_minor = DEMI_ABSENT, .extension = "VK_EXT_robustness2",                           \
                             .structure_type = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ROBUSTNESS_2_FEATURES_EXT,            \
                             .member_index = (index), .bits = 1                                                        \
    }

/* Seeded inputs lead shaders out of bounds, and the robustness features make such a read give zero. independentBlend
 * lets each colour target have its own write mask. */
static const demi_alternative always_wanted[] = {CORE_FEATURE(robustBufferAccess), CORE_FEATURE(independentBlend),
                                                 ROBUSTNESS_FEATURE(0), ROBUSTNESS_FEATURE(1)};

static const demi_alternative full_subgroups = {
    DEMI_VULKAN_FEATURE, .vulkan_minor = 3,
    .structure_type = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES, .member_index = 1, .bits = 1};

/* The first of each pair may be enabled only with the second. Other extensions need only what Vulkan 1.3 has. */
static const char *const dependencies[][2] = {
    {"VK_EXT_shader_atomic_float2", "VK_EXT_shader_atomic_float"},
    {"VK_KHR_acceleration_structure", "VK_KHR_deferred_host_operations"},
    {"VK_KHR_ray_query", "VK_KHR_acceleration_structure"},
    {"VK_KHR_ray_tracing_maintenance1", "VK_KHR_acceleration_structure"},
    {"VK_KHR_ray_tracing_pipeline", "VK_KHR_acceleration_structure"},
    {"VK_KHR_ray_tracing_position_fetch", "VK_KHR_acceleration_structure"},
    {"VK_KHR_shader_quad_control", "VK_KHR_shader_maximal_reconvergence"},
    {"VK_NV_cooperative_matrix2", "VK_KHR_cooperative_matrix"},
};

/* The device's own copy of the name, or null if it lacks the extension. */
static const char *find_extension(const Features *features, const char *name)
{
    for (uint32_t i = 0; name && i < features->offered_count; i++)
        if (is_same_text(features->offered[i].extensionName, name))
            return features->offered[i].extensionName;
    return NULL;
}

static void enable_extension(Features *features, const char *name)
{
    const char *offered = find_extension(features, name);
    for (uint32_t i = 0; i < features->extension_count; i++)
        if (features->extensions[i] == offered)
            return;
    if (!offered || features->extension_count == MOST_ENABLED)
        return;

    features->extensions[features->extension_count++] = offered;
    for (size_t i = 0; i < COUNT_OF(dependencies); i++)
        if (is_same_text(dependencies[i][0], name))
            enable_extension(features, dependencies[i][1]);
}

static Structure query(const OpenGpu *open, demi_alternative_kind kind, uint32_t type)
{
    Structure structure = {.type = (VkStructureType)type};
    if (kind == DEMI_VULKAN_PROPERTY) {
        VkPhysicalDeviceProperties2 head = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                            .pNext = &structure};
        open->vk.vkGetPhysicalDeviceProperties2(open->physical, &head);
        return structure;
    }

    bool is_head = type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2;
    VkPhysicalDeviceFeatures2 head = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                      .pNext = is_head ? NULL : &structure};
    open->vk.vkGetPhysicalDeviceFeatures2(open->physical, &head);
    if (is_head)
        memcpy(structure.members, &head.features, sizeof head.features);
    return structure;
}

static bool enable_member(Features *features, const demi_alternative *feature)
{
    uint32_t index = 0;
    while (index < features->structure_count &&
           features->structures[index].type != (VkStructureType)feature->structure_type)
        index++;
    if (index == MOST_ENABLED)
        return false;

    if (index == features->structure_count) {
        features->structures[index] = (Structure){.type = (VkStructureType)feature->structure_type};
        features->core_minors[index] = feature->vulkan_minor;
        features->structure_count++;
    }
    features->structures[index].members[feature->member_index] = VK_TRUE;
    return true;
}

static bool try_alternative(Features *features, const demi_alternative *alternative)
{
    uint32_t minor = VK_API_VERSION_MINOR(features->open->properties.apiVersion);
    bool is_core = alternative->vulkan_minor <= MIN(minor, (uint32_t)LATEST_VULKAN_MINOR);
    if (!is_core && !find_extension(features, alternative->extension))
        return false;

    if (alternative->kind == DEMI_VULKAN_FEATURE || alternative->kind == DEMI_VULKAN_PROPERTY) {
        Structure offered = query(features->open, alternative->kind, alternative->structure_type);
        if ((offered.members[alternative->member_index] & alternative->bits) != alternative->bits)
            return false;
    }

    if (!is_core)
        enable_extension(features, alternative->extension);
    return alternative->kind != DEMI_VULKAN_FEATURE || enable_member(features, alternative);
}

void features_start(Features *features, OpenGpu *open, const Workload *workload)
{
    features->open = open;
    features->extension_count = features->structure_count = 0;
    features->offered_count = MOST_OFFERED_EXTENSIONS;
    if (open->vk.vkEnumerateDeviceExtensionProperties(open->physical, NULL, &features->offered_count,
                                                      features->offered) < 0)
        features->offered_count = 0;

    for (size_t i = 0; i < COUNT_OF(always_wanted); i++)
        try_alternative(features, &always_wanted[i]);
    if (workload->has_full_subgroups)
        try_alternative(features, &full_subgroups);
}

const char *features_enable_needs(Features *features, const demi_reflection *module)
{
    for (size_t i = 0; i < module->device_need_count; i++) {
        const demi_device_need *need = module->device_needs[i];
        size_t tried = 0;
        while (tried < need->alternative_count && !try_alternative(features, need->alternatives[tried]))
            tried++;

        if (tried == need->alternative_count)
            return arena_printf(&features->open->arena, "the device lacks %s",
                                need->vulkan ? need->vulkan : need->cause);
    }
    return NULL;
}

/* A few features are found only in the structure that has all of Vulkan 1.2's. Vulkan forbids the smaller structures of
 * that version beside it, so it then stands in for them, with all that the device offers. */
static bool widen_to_vulkan_1_2(Features *features)
{
    for (uint32_t i = 0; i < features->structure_count; i++) {
        Structure *structure = &features->structures[i];
        if (structure->type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES) {
            *structure = query(features->open, DEMI_VULKAN_FEATURE, structure->type);
            features->core_minors[i] = DEMI_ABSENT;
            return true;
        }
    }
    return false;
}

bool features_create_device(Features *features, uint32_t queue_family, VkDevice *device)
{
    bool has_all_of_1_2 = widen_to_vulkan_1_2(features);
    void *chain = NULL;
    for (uint32_t i = 0; i < features->structure_count; i++) {
        if (has_all_of_1_2 && features->core_minors[i] == 2)
            continue;
        features->structures[i].next = chain;
        chain = &features->structures[i];
    }

    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueFamilyIndex = queue_family,
                                     .queueCount = 1,
                                     .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = chain,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue,
                               .enabledExtensionCount = features->extension_count,
                               .ppEnabledExtensionNames = features->extensions};
    return features->open->vk.vkCreateDevice(features->open->physical, &info, NULL, device) == VK_SUCCESS;
}
