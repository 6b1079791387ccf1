/* Chooses a Vulkan device, and takes a workload through its checks to its run. */
#include "gpu/gpu.h"

#include "gpu/features.h"
#include "gpu/limits.h"
#include "support/memory.h"

enum { MOST_DEVICES = 16, MOST_QUEUE_FAMILIES = 16 };

/* A call that draws an error is kept from the driver, which might crash before the error is reported. */
static VKAPI_ATTR VkBool32 VKAPI_CALL take_message(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                                   VkDebugUtilsMessageTypeFlagsEXT types,
                                                   const VkDebugUtilsMessengerCallbackDataEXT *message, void *context)
{
    OpenGpu *open = context;
    (void)types;
    if (message->pMessageIdName && strstr(message->pMessageIdName, "DEBUG-PRINTF"))
        text_printf(&open->printed, "%s\n", message->pMessage);
    else if (severity == VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT && !open->layer_error)
        open->layer_error = arena_duplicate(&open->arena, message->pMessage);
    return severity == VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
}

static void listen_to_layer(OpenGpu *open)
{
    VkDebugUtilsMessengerCreateInfoEXT info = {.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
                                               .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT |
                                                                  VK_DEBUG_UTILS_MESSAGE_SEVERITY_INFO_BIT_EXT,
                                               .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
                                               .pfnUserCallback = take_message,
                                               .pUserData = open};
    PFN_vkVoidFunction create = open->vk.vkGetInstanceProcAddr(open->instance, "vkCreateDebugUtilsMessengerEXT");
    ((PFN_vkCreateDebugUtilsMessengerEXT)create)(open->instance, &info, NULL, &open->messenger);
}

static const char *create_instance(OpenGpu *open, bool uses_validation_layer)
{
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                     .apiVersion = VK_MAKE_API_VERSION(0, 1, LATEST_VULKAN_MINOR, 0)};
    VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                 .pApplicationInfo = &application,
                                 .enabledLayerCount = uses_validation_layer,
                                 .ppEnabledLayerNames = &(const char *){"VK_LAYER_KHRONOS_validation"},
                                 .enabledExtensionCount = uses_validation_layer,
                                 .ppEnabledExtensionNames = &(const char *){VK_EXT_DEBUG_UTILS_EXTENSION_NAME}};
    VkResult result = open->vk.vkCreateInstance(&info, NULL, &open->instance);
    if (result == VK_ERROR_LAYER_NOT_PRESENT)
        return "the validation layer is not installed";
    if (result != VK_SUCCESS)
        return "the Vulkan loader found no driver";

    if (uses_validation_layer)
        listen_to_layer(open);
    return NULL;
}

static bool choose_device(OpenGpu *open, const char *name)
{
    VkPhysicalDevice devices[MOST_DEVICES];
    uint32_t count = MOST_DEVICES;
    if (open->vk.vkEnumeratePhysicalDevices(open->instance, &count, devices) < 0)
        return false;

    for (uint32_t i = 0; i < count; i++) {
        open->physical = devices[i];
        open->vk.vkGetPhysicalDeviceProperties(devices[i], &open->properties);
        if (open->properties.apiVersion >= VK_API_VERSION_1_3 && strstr(open->properties.deviceName, name))
            return true;
    }
    return false;
}

const char *gpu_open(OpenGpu *open, const char *name, bool uses_validation_layer)
{
    *open = (OpenGpu){.arena = arena_new(), .printed.arena = &open->arena};
    if (!vulkan_load(&open->vk))
        return "there is no Vulkan loader";

    const char *failure = create_instance(open, uses_validation_layer);
    if (failure)
        return failure;

    const char *device_name = is_same_text(name, "lavapipe") ? "llvmpipe" : name;
    return choose_device(open, device_name) ? NULL : "no Vulkan 1.3 device has that name";
}

void gpu_close(OpenGpu *open)
{
    if (open->messenger) {
        PFN_vkVoidFunction destroy = open->vk.vkGetInstanceProcAddr(open->instance, "vkDestroyDebugUtilsMessengerEXT");
        ((PFN_vkDestroyDebugUtilsMessengerEXT)destroy)(open->instance, open->messenger, NULL);
    }
    if (open->instance)
        open->vk.vkDestroyInstance(open->instance, NULL);
    arena_release(&open->arena);
}

static bool find_queue_family(const OpenGpu *open, VkQueueFlags wanted, uint32_t *family)
{
    VkQueueFamilyProperties families[MOST_QUEUE_FAMILIES];
    uint32_t count = MOST_QUEUE_FAMILIES;
    open->vk.vkGetPhysicalDeviceQueueFamilyProperties(open->physical, &count, families);

    for (*family = 0; *family < count; ++*family)
        if (families[*family].queueFlags & wanted)
            return true;
    return false;
}

/* Returns null, or why the device cannot take the module. */
static const char *admit(Features *features, const Workload *workload, const uint32_t *words, size_t count)
{
    OpenGpu *open = features->open;
    demi_options *options = memory_check(demi_options_new());
    demi_options_set(options, DEMI_REFLECT, true);
    demi_result *result = demi_inspect(options, "module", words, count * sizeof *words);
    const demi_module *module = demi_result_module(result, 0);

    const char *obstacle = "its needs cannot be read";
    if (module && module->reflection) {
        obstacle = features_enable_needs(features, module->reflection);
        if (!obstacle)
            obstacle = limits_check_module(open, workload, module);
    }

    demi_result_free(result);
    demi_options_free(options);
    return obstacle;
}

static const char *run_admitted(OpenGpu *open, Features *features, const Workload *workload)
{
    Gpu gpu = {.physical = open->physical, .has_addresses = workload->pointer_count > 0};
    VkQueueFlags wanted = workload->kind == WORKLOAD_COMPUTE ? VK_QUEUE_COMPUTE_BIT : VK_QUEUE_GRAPHICS_BIT;
    if (!find_queue_family(open, wanted, &gpu.queue_family))
        return "the device has no queue for this stage";
    if (!features_create_device(features, gpu.queue_family, &gpu.logical))
        return "vkCreateDevice failed";

    const char *failed_step = dispatch_run(&gpu, workload);
    open->vk.vkDestroyDevice(gpu.logical, NULL);
    if (open->layer_error)
        return arena_printf(&open->arena, "the validation layer says: %s", open->layer_error);
    return failed_step ? arena_printf(&open->arena, "%s failed", failed_step) : NULL;
}

const char *gpu_run(OpenGpu *open, const Workload *workload)
{
    Features features;
    features_start(&features, open, workload);
    open->layer_error = NULL;

    const char *obstacle = limits_check_resources(open, workload);
    if (!obstacle)
        obstacle = admit(&features, workload, workload->words, workload->word_count);
    if (!obstacle && workload->partner_words)
        obstacle = admit(&features, workload, workload->partner_words, workload->partner_word_count);
    return obstacle ? obstacle : run_admitted(open, &features, workload);
}
