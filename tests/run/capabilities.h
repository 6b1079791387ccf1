/* The Vulkan features behind SPIR-V's capabilities. The table is apart from the compiler's, so that each checks the
 * other. */
#ifndef RUN_CAPABILITIES_H
#define RUN_CAPABILITIES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <vulkan/vulkan.h>

typedef struct {
    VkPhysicalDeviceFeatures2 core;
    VkPhysicalDeviceVulkan11Features v11;
    VkPhysicalDeviceVulkan12Features v12;
    VkPhysicalDeviceVulkan13Features v13;
#ifdef VK_KHR_cooperative_matrix
    VkPhysicalDeviceCooperativeMatrixFeaturesKHR cooperative;
#endif
} Features;

/* Exactly what the module's capabilities ask for. The structs are not yet chained. */
Features features_of_module(const uint32_t *words, size_t count);

/* Chains the structs, for a query or a new device. */
void features_link(Features *features, bool has_cooperative_matrices);

/* The name of a feature that is wanted but not offered, or null. */
const char *features_missing(const Features *wanted, const Features *offered);

bool features_equal(const Features *a, const Features *b);
bool features_have_cooperative_matrices(const Features *features);

#endif
