#include "regress/gpu.h"

#include <string.h>

enum { MOST_DEVICES = 16, MOST_QUEUE_FAMILIES = 16, MOST_OFFERED_EXTENSIONS = 512, MOST_FEATURES = 64 };

/* Every structure of features has this shape, so a row needs only its type's number. Older headers lack the names. */
typedef struct {
    VkStructureType type;
    void *next;
    VkBool32 features[MOST_FEATURES];
} Features;

static const VkStructureType core_features[] = {
    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};

/* The SPIR-V extensions that Vulkan 1.3 takes as it is. */
static const char *const core_extensions[] = {
    "SPV_EXT_demote_to_helper_invocation",
    "SPV_EXT_descriptor_indexing",
    "SPV_KHR_16bit_storage",
    "SPV_KHR_8bit_storage",
    "SPV_KHR_device_group",
    "SPV_KHR_float_controls",
    "SPV_KHR_integer_dot_product",
    "SPV_KHR_no_integer_wrap_decoration",
    "SPV_KHR_non_semantic_info",
    "SPV_KHR_physical_storage_buffer",
    "SPV_KHR_storage_buffer_storage_class",
    "SPV_KHR_variable_pointers",
    "SPV_KHR_vulkan_memory_model",
};

static const struct {
    const char *vulkan, *spirv;
    int features;
} extensions[] = {
    {"VK_EXT_robustness2", "", 1000286000}, /* a read out of bounds gives zero */
    {"VK_AMD_gcn_shader", "SPV_AMD_gcn_shader", 0},
    {"VK_AMD_shader_ballot", "SPV_AMD_shader_ballot", 0},
    {"VK_AMD_shader_trinary_minmax", "SPV_AMD_shader_trinary_minmax", 0},
    {"VK_EXT_shader_atomic_float", "SPV_EXT_shader_atomic_float_add", 1000260000},
    {"VK_EXT_shader_atomic_float2", "SPV_EXT_shader_atomic_float_min_max", 1000273000},
    {"VK_EXT_shader_float8", "SPV_EXT_float8", 1000567000},
    {"VK_EXT_shader_image_atomic_int64", "SPV_EXT_shader_image_int64", 1000234000},
    {"VK_EXT_shader_replicated_composites", "SPV_EXT_replicated_composites", 1000564000},
    {"VK_EXT_shader_subgroup_ballot", "SPV_KHR_shader_ballot", 0},
    {"VK_EXT_shader_subgroup_vote", "SPV_KHR_subgroup_vote", 0},
    {"VK_KHR_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives", 1000201000},
    {"VK_KHR_cooperative_matrix", "SPV_KHR_cooperative_matrix", 1000506000},
    {"VK_KHR_shader_bfloat16", "SPV_KHR_bfloat16", 1000141000},
    {"VK_KHR_shader_expect_assume", "SPV_KHR_expect_assume", 1000544000},
    {"VK_KHR_shader_maximal_reconvergence", "SPV_KHR_maximal_reconvergence", 1000434000},
    {"VK_KHR_shader_quad_control", "SPV_KHR_quad_control", 1000235000},
    {"VK_KHR_shader_subgroup_rotate", "SPV_KHR_subgroup_rotate", 1000416000},
    {"VK_KHR_shader_subgroup_uniform_control_flow", "SPV_KHR_subgroup_uniform_control_flow", 1000323000},
    {"VK_KHR_workgroup_memory_explicit_layout", "SPV_KHR_workgroup_memory_explicit_layout", 1000336000},
};

enum {
    CORE_FEATURE_COUNT = sizeof core_features / sizeof *core_features,
    EXTENSION_COUNT = sizeof extensions / sizeof *extensions
};

static bool choose_device(OpenGpu *open, const char *name)
{
    VkPhysicalDevice devices[MOST_DEVICES];
    uint32_t count = MOST_DEVICES;
    if (vkEnumeratePhysicalDevices(open->instance, &count, devices) < 0)
        return false;
    for (uint32_t i = 0; i < count; i++) {
        open->gpu.physical = devices[i];
        vkGetPhysicalDeviceProperties(devices[i], &open->properties);
        if (open->properties.apiVersion >= VK_API_VERSION_1_3 && strstr(open->properties.deviceName, name))
            return true;
    }
    return false;
}

static uint32_t compute_queue_family(VkPhysicalDevice device)
{
    VkQueueFamilyProperties families[MOST_QUEUE_FAMILIES];
    uint32_t count = MOST_QUEUE_FAMILIES, i = 0;
    vkGetPhysicalDeviceQueueFamilyProperties(device, &count, families);
    while (i + 1 < count && !(families[i].queueFlags & VK_QUEUE_COMPUTE_BIT))
        i++;
    return i;
}

static uint32_t offered_extensions(VkPhysicalDevice device)
{
    VkExtensionProperties offered[MOST_OFFERED_EXTENSIONS];
    uint32_t count = MOST_OFFERED_EXTENSIONS, found = 0;
    if (vkEnumerateDeviceExtensionProperties(device, NULL, &count, offered) < 0)
        return 0;
    for (uint32_t row = 0; row < EXTENSION_COUNT; row++)
        for (uint32_t i = 0; i < count; i++)
            if (strcmp(offered[i].extensionName, extensions[row].vulkan) == 0)
                found |= 1U << row;
    return found;
}

static bool make_device(OpenGpu *open)
{
    Features chain[CORE_FEATURE_COUNT + EXTENSION_COUNT] = {0};
    const char *names[EXTENSION_COUNT];
    uint32_t length = 0, name_count = 0;
    for (; length < CORE_FEATURE_COUNT; length++)
        chain[length].type = core_features[length];
    for (uint32_t row = 0; row < EXTENSION_COUNT; row++) {
        if (!(open->extensions >> row & 1))
            continue;
        names[name_count++] = extensions[row].vulkan;
        if (extensions[row].features)
            chain[length++].type = (VkStructureType)extensions[row].features;
    }
    for (uint32_t i = 1; i < length; i++)
        chain[i - 1].next = &chain[i];
    vkGetPhysicalDeviceFeatures2(open->gpu.physical, (VkPhysicalDeviceFeatures2 *)chain);
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueFamilyIndex = open->gpu.queue_family,
                                     .queueCount = 1,
                                     .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = chain,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue,
                               .enabledExtensionCount = name_count,
                               .ppEnabledExtensionNames = names};
    return vkCreateDevice(open->gpu.physical, &info, NULL, &open->gpu.logical) == VK_SUCCESS;
}

const char *gpu_open(OpenGpu *open, const char *name)
{
    *open = (OpenGpu){.gpu.has_addresses = true}; /* Vulkan 1.3 requires them */
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    if (vkCreateInstance(&info, NULL, &open->instance) != VK_SUCCESS)
        return "the Vulkan loader found no driver";
    if (!choose_device(open, strcmp(name, "lavapipe") == 0 ? "llvmpipe" : name))
        return "no Vulkan 1.3 device has that name";
    open->gpu.queue_family = compute_queue_family(open->gpu.physical);
    open->extensions = offered_extensions(open->gpu.physical);
    return make_device(open) ? NULL : "vkCreateDevice failed";
}

void gpu_close(const OpenGpu *open)
{
    if (open->gpu.logical)
        vkDestroyDevice(open->gpu.logical, NULL);
    if (open->instance)
        vkDestroyInstance(open->instance, NULL);
}

bool gpu_takes_extension(const OpenGpu *open, const char *extension)
{
    for (size_t i = 0; i < sizeof core_extensions / sizeof *core_extensions; i++)
        if (strcmp(core_extensions[i], extension) == 0)
            return true;
    for (uint32_t row = 0; row < EXTENSION_COUNT; row++)
        if (strcmp(extensions[row].spirv, extension) == 0)
            return open->extensions >> row & 1;
    return false;
}
