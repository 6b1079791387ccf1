/* Runs a compute, vertex or fragment module on a Vulkan device, with resources that the caller describes as plain
 * bytes. */
#ifndef DEMI_GPU_DISPATCH_H
#define DEMI_GPU_DISPATCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <vulkan/vulkan.h>

/* A device that the caller has opened, with gpu.h or by itself. */
typedef struct {
    VkPhysicalDevice physical;
    VkDevice logical;
    uint32_t queue_family;
    bool has_addresses; /* bufferDeviceAddress is enabled */
} Gpu;

enum { MOST_SETS = 8, MOST_RESOURCES = 256, MOST_LOCATIONS = 64 };

/* How a shader reaches a resource. The last three are for drawing, and a resource's `binding` is then its location. */
typedef enum { BY_DESCRIPTOR, BY_PUSH, BY_ADDRESS, AS_ATTRIBUTE, AS_COLOUR_TARGET, AS_DEPTH_TARGET } Delivery;

/* An image's bytes are its mipmap levels, one after another. It is all zeros for a resource that has no texels. */
typedef struct {
    VkFormat format; /* with texel_size, all that a texel buffer or an attribute needs */
    VkImageViewType view;
    VkExtent3D extent;
    uint32_t layers, levels;
    uint32_t texel_size;  /* in bytes */
    bool is_integer;      /* its sampler then takes the nearest texel; any other filters. All samplers repeat */
    bool is_depth;        /* its sampler then compares */
    bool is_multisampled; /* its bytes are then one VkClearColorValue, which every sample gets */
} ImageShape;

/* A buffer, an image, a sampler or the push constants. Each element of an array of descriptors is a resource of its
 * own; a workload lists them together and in order. */
typedef struct {
    Delivery delivery;
    VkDescriptorType type;
    uint32_t set, binding, element;
    uint32_t attachment;              /* the index of an input attachment */
    VkColorComponentFlags components; /* those of a colour target that the shader has */
    ImageShape image;
    size_t size;          /* in bytes; 0 for a sampler */
    unsigned char *bytes; /* `size` bytes for each round. They hold its input, which its output replaces */
} Resource;

/* Eight bytes of one resource that hold the address of another while the shader runs, and zeros afterwards. */
typedef struct {
    size_t holder; /* the index of the resource that holds the address */
    size_t offset; /* in the holder */
    size_t target; /* the index of the resource that it points to */
} Pointer;

typedef struct {
    uint32_t id, size; /* in bytes */
    uint64_t bits;
} Specialization;

enum { MOST_SPECIALIZATIONS = 64 };

/* A fragment shader covers its targets with one triangle. A vertex shader makes triangles that are not drawn. */
typedef enum { WORKLOAD_COMPUTE, WORKLOAD_VERTEX, WORKLOAD_FRAGMENT } WorkloadKind;

typedef struct {
    const uint32_t *words;
    size_t word_count;
    const char *entry_point;
    WorkloadKind kind;

    /* The vertex stage that feeds a fragment shader, or the geometry stage that keeps a vertex shader's outputs. */
    const uint32_t *partner_words;
    size_t partner_word_count;

    const Specialization *specializations;
    size_t specialization_count;
    bool has_full_subgroups;
    VkExtent3D size; /* in workgroups; in vertices, as the width; or in pixels */
    uint32_t rounds; /* how many times the module runs, each time on new inputs */
    const Resource *resources;
    size_t resource_count;
    const Pointer *pointers;
    size_t pointer_count;
} Workload;

/* The size in bytes of an image, with all its levels and layers. */
size_t dispatch_image_size(const ImageShape *shape);

/* Makes the pipeline once, and runs each round. Returns null, or the name of the Vulkan function that failed. */
const char *dispatch_run(const Gpu *gpu, const Workload *workload);

#endif
