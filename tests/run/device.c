#include "device.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DEVICES = 16, MOST_QUEUE_FAMILIES = 16, MOST_EXTENSIONS = 512, MOST_MATRIX_SHAPES = 64 };

static const char *const cooperative_extension = "VK_KHR_cooperative_matrix";

static VkInstance instance;
static VkPhysicalDevice physical;
static Device description;
static VkDevice logical;
static Features enabled;

static VkPhysicalDevice first_device(void)
{
    VkPhysicalDevice devices[MOST_DEVICES];
    uint32_t count = MOST_DEVICES;
    if (vkEnumeratePhysicalDevices(instance, &count, devices) < 0)
        return VK_NULL_HANDLE;
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(devices[i], &properties);
        if (properties.apiVersion >= VK_API_VERSION_1_3)
            return devices[i];
    }
    return VK_NULL_HANDLE;
}

static uint32_t compute_queue_family(void)
{
    VkQueueFamilyProperties families[MOST_QUEUE_FAMILIES];
    uint32_t count = MOST_QUEUE_FAMILIES, i = 0;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
    while (i + 1 < count && !(families[i].queueFlags & VK_QUEUE_COMPUTE_BIT))
        i++;
    return i;
}

static bool has_extension(const char *name)
{
    static VkExtensionProperties extensions[MOST_EXTENSIONS];
    uint32_t count = MOST_EXTENSIONS;
    vkEnumerateDeviceExtensionProperties(physical, NULL, &count, extensions);
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(extensions[i].extensionName, name) == 0)
            return true;
    return false;
}

static MatrixShape half_product_shape(void)
{
#ifdef VK_KHR_cooperative_matrix
    VkCooperativeMatrixPropertiesKHR shapes[MOST_MATRIX_SHAPES];
    uint32_t count = MOST_MATRIX_SHAPES;
    for (uint32_t i = 0; i < count; i++)
        shapes[i] = (VkCooperativeMatrixPropertiesKHR){.sType = VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR};
    ((PFN_vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR)vkGetInstanceProcAddr(
        instance, "vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR"))(physical, &count, shapes);
    const VkComponentTypeKHR half = VK_COMPONENT_TYPE_FLOAT16_KHR;
    for (const VkCooperativeMatrixPropertiesKHR *shape = shapes; shape < shapes + count; shape++)
        if (shape->AType == half && shape->BType == half && shape->CType == half && shape->ResultType == half &&
            shape->scope == VK_SCOPE_SUBGROUP_KHR)
            return (MatrixShape){shape->MSize, shape->NSize, shape->KSize};
#endif
    return (MatrixShape){0};
}

static void describe(Device *out)
{
    out->core = (VkPhysicalDeviceProperties2){.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &out->v11};
    out->v11.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES;
    out->v11.pNext = &out->v12;
    out->v12.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_PROPERTIES;
    vkGetPhysicalDeviceProperties2(physical, &out->core);
    out->physical = physical;
    features_link(&out->features, has_extension(cooperative_extension));
    vkGetPhysicalDeviceFeatures2(physical, &out->features.core);
    if (features_have_cooperative_matrices(&out->features))
        out->half_product = half_product_shape();
    out->queue_family = compute_queue_family();
}

bool device_open(void)
{
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    if (vkCreateInstance(&info, NULL, &instance) != VK_SUCCESS)
        return false;
    physical = first_device();
    if (physical)
        describe(&description);
    else
        device_close();
    return physical != VK_NULL_HANDLE;
}

void device_close(void)
{
    if (logical)
        vkDestroyDevice(logical, NULL);
    vkDestroyInstance(instance, NULL);
}

const Device *device(void)
{
    return &description;
}

bool device_is_lavapipe_before(long version)
{
    return description.v12.driverID == VK_DRIVER_ID_MESA_LLVMPIPE &&
           strtol(description.v12.driverInfo + strlen("Mesa "), NULL, 10) < version;
}

VkDevice device_with(const Features *features)
{
    if (logical && features_equal(features, &enabled))
        return logical;
    if (logical)
        vkDestroyDevice(logical, NULL);
    logical = VK_NULL_HANDLE;
    enabled = *features;
    bool is_cooperative = features_have_cooperative_matrices(features);
    features_link(&enabled, is_cooperative);
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueFamilyIndex = description.queue_family,
                                     .queueCount = 1,
                                     .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = &enabled.core,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue,
                               .enabledExtensionCount = is_cooperative,
                               .ppEnabledExtensionNames = &cooperative_extension};
    CHECK_VULKAN(vkCreateDevice(physical, &info, NULL, &logical));
    return logical;
}
