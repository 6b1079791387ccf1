/* Runs a compute module on a Vulkan device, with resources that the caller describes as plain bytes. */
#ifndef DEMI_REGRESS_DISPATCH_H
#define DEMI_REGRESS_DISPATCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <vulkan/vulkan.h>

typedef struct {
    VkPhysicalDevice physical;
    VkDevice logical;
    uint32_t queue_family;
    bool has_addresses; /* bufferDeviceAddress is enabled */
} Gpu;

enum { MOST_SETS = 8, MOST_RESOURCES = 256 };

typedef enum { BY_DESCRIPTOR, BY_PUSH, BY_ADDRESS } Delivery;

/* An image's bytes are its levels in turn. Samplers repeat, and filter all but integers. */
typedef struct {
    VkFormat format; /* a texel buffer has this alone */
    VkImageViewType view;
    VkExtent3D extent;
    uint32_t layers, levels, texel_size;
    bool is_integer;
} ImageShape;

/* The elements of an array of descriptors are resources of their own, side by side and in order. */
typedef struct {
    Delivery delivery;
    VkDescriptorType type;
    uint32_t set, binding, element;
    ImageShape image;
    size_t size;
    unsigned char *bytes; /* `size` for each round: its input, and afterwards its output */
} Resource;

/* Eight bytes of one resource that hold the address of another while the shader runs, and zeros afterwards. */
typedef struct {
    size_t holder, offset, target;
} Pointer;

typedef struct {
    const uint32_t *words;
    size_t word_count;
    const char *entry_point;
    bool has_full_subgroups;
    uint32_t groups, rounds;
    const Resource *resources;
    size_t resource_count;
    const Pointer *pointers;
    size_t pointer_count;
} Workload;

size_t dispatch_level_texels(const ImageShape *shape, uint32_t level);

/* Compiles once, and runs each round. Returns null, or the name of the Vulkan function that failed. */
const char *dispatch_run(const Gpu *gpu, const Workload *workload);

#endif
