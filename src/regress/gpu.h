/* A Vulkan device, opened with every feature that it offers to compute shaders. */
#ifndef DEMI_REGRESS_GPU_H
#define DEMI_REGRESS_GPU_H

#include "regress/dispatch.h"

typedef struct {
    VkInstance instance;
    Gpu gpu;
    VkPhysicalDeviceProperties properties;
    uint32_t extensions; /* a bit for each that is enabled, of those that gpu.c knows */
} OpenGpu;

/* Opens the first Vulkan 1.3 device whose name holds `name`; "lavapipe" finds the one that calls itself llvmpipe.
 * Returns null, or why not. Close it either way. */
const char *gpu_open(OpenGpu *open, const char *name);
void gpu_close(const OpenGpu *open);

/* Whether a module that has this SPIR-V extension may run. */
bool gpu_takes_extension(const OpenGpu *open, const char *extension);

#endif
