/* The first Vulkan 1.3 device that the loader lists, and compute dispatches on it. A failed Vulkan call fails the
 * running test. */
#ifndef RUN_DEVICE_H
#define RUN_DEVICE_H

#include "capabilities.h"

#define CHECK_VULKAN(call) ck_assert_int_eq(call, VK_SUCCESS)

typedef struct {
    uint32_t m, n, k;
} MatrixShape;

typedef struct {
    VkPhysicalDeviceProperties2 core;
    VkPhysicalDeviceVulkan11Properties v11;
    VkPhysicalDeviceVulkan12Properties v12;
    VkPhysicalDevice physical;
    Features features;
    MatrixShape half_product; /* of a subgroup's cooperative matrices of halves; zeros for none */
    uint32_t queue_family;
} Device;

/* False if there is none. */
bool device_open(void);
void device_close(void);
const Device *device(void);

/* Whether the device is the lavapipe of a Mesa before this major version. */
bool device_is_lavapipe_before(long version);

/* A logical device with these features and no others. It lasts until others are asked for. */
VkDevice device_with(const Features *features);

enum { TEXTURE_WIDTH = 4, TEXTURE_HEIGHT = 2 };

/* Binding 0 is the input as a storage buffer, 1 the output, 2 the input as a uniform buffer, and 3 a texture. The push
 * constants are the input's first 128 bytes or, in a module with buffer references, the two buffers' addresses. */
typedef struct {
    const void *input;
    size_t input_size;
    void *output; /* goes to the device too, so that bytes which the shader leaves alone keep their values */
    size_t output_size;
    uint32_t groups;
    const uint8_t *texels; /* RGBA, of two levels; sampled linearly, and repeating */
} Dispatch;

void device_dispatch(const Features *features, const uint32_t *words, size_t count, const Dispatch *dispatch);

#endif
