/* Choosing the extensions and features of a device, from what demi's library says that a module needs. */
#ifndef DEMI_GPU_FEATURES_H
#define DEMI_GPU_FEATURES_H

#include "demi/demi.h"
#include "gpu/gpu.h"

enum { LATEST_VULKAN_MINOR = 4, MOST_STRUCTURE_MEMBERS = 64, MOST_ENABLED = 64, MOST_OFFERED_EXTENSIONS = 512 };

/* Stands for any of Vulkan's structures of features, and for those of properties that modules depend on. */
typedef struct {
    VkStructureType type;
    void *next;
    uint32_t members[MOST_STRUCTURE_MEMBERS];
} Structure;

typedef struct {
    OpenGpu *open;
    VkExtensionProperties offered[MOST_OFFERED_EXTENSIONS];
    uint32_t offered_count;

    /* What is to be enabled. */
    const char *extensions[MOST_ENABLED];
    uint32_t extension_count;
    Structure structures[MOST_ENABLED];
    uint32_t core_minors[MOST_ENABLED]; /* the version that took each structure into the core, or DEMI_ABSENT */
    uint32_t structure_count;
} Features;

/* Starts with what running the workload takes, whatever its modules are. */
void features_start(Features *features, OpenGpu *open, const Workload *workload);

/* Returns null, or a sentence about the first need that the device cannot meet. */
const char *features_enable_needs(Features *features, const demi_reflection *module);

bool features_create_device(Features *features, uint32_t queue_family, VkDevice *device);

#endif
