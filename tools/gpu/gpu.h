/* A Vulkan device that runs any workload for which it has the features and the room, and refuses the others. */
#ifndef DEMI_GPU_GPU_H
#define DEMI_GPU_GPU_H

#include "gpu/dispatch.h"
#include "gpu/loader.h"
#include "support/strings.h"

typedef struct {
    Vulkan vk;
    VkInstance instance;
    VkDebugUtilsMessengerEXT messenger;
    VkPhysicalDevice physical;
    VkPhysicalDeviceProperties properties;

    /* What the validation layer has said: its first error or null, and all that shaders have printed through it. */
    Arena arena;
    const char *layer_error;
    Text printed;
} OpenGpu;

/* Opens the first Vulkan 1.3 device whose name contains `name`; "lavapipe" finds the one that calls itself llvmpipe.
 * Returns null, or why not. Close it either way, and do not move it until then. */
const char *gpu_open(OpenGpu *open, const char *name, bool uses_validation_layer);
void gpu_close(OpenGpu *open);

/* Runs a workload with only those features on that its modules need. Returns null, or why it could not. */
const char *gpu_run(OpenGpu *open, const Workload *workload);

#endif
