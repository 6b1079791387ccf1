#include "capabilities.h"

#include <spirv.h>

enum { HEADER_WORDS = 5, NO_CAPABILITY = SpvCapabilityMax, CAPABILITY_COOPERATIVE_MATRIX = 6022 };

// clang-format off
// NOLINTNEXTLINE(bugprone-macro-parentheses): a member designator takes none
#define ROW(capability, group, name) {capability, offsetof(Features, group.name), #name}
// clang-format on

static const struct {
    uint32_t capability;
    size_t offset;
    const char *name;
} rows[] = {
    ROW(SpvCapabilityFloat16, v12, shaderFloat16),
    ROW(SpvCapabilityFloat64, core.features, shaderFloat64),
    ROW(SpvCapabilityInt8, v12, shaderInt8),
    ROW(SpvCapabilityInt16, core.features, shaderInt16),
    ROW(SpvCapabilityInt64, core.features, shaderInt64),
    ROW(SpvCapabilityStorageBuffer16BitAccess, v11, storageBuffer16BitAccess),
    ROW(SpvCapabilityUniformAndStorageBuffer16BitAccess, v11, storageBuffer16BitAccess),
    ROW(SpvCapabilityUniformAndStorageBuffer16BitAccess, v11, uniformAndStorageBuffer16BitAccess),
    ROW(SpvCapabilityStoragePushConstant16, v11, storagePushConstant16),
    ROW(SpvCapabilityStorageBuffer8BitAccess, v12, storageBuffer8BitAccess),
    ROW(SpvCapabilityPhysicalStorageBufferAddresses, v12, bufferDeviceAddress),
    ROW(SpvCapabilityVulkanMemoryModel, v12, vulkanMemoryModel),
    ROW(SpvCapabilityVulkanMemoryModelDeviceScope, v12, vulkanMemoryModelDeviceScope),
    ROW(NO_CAPABILITY, v12, scalarBlockLayout),
    ROW(NO_CAPABILITY, v12, shaderSubgroupExtendedTypes),
    ROW(NO_CAPABILITY, v13, computeFullSubgroups),
#ifdef VK_KHR_cooperative_matrix
    ROW(CAPABILITY_COOPERATIVE_MATRIX, cooperative, cooperativeMatrix),
#endif
};

enum { ROW_COUNT = sizeof rows / sizeof *rows };

static bool has(const Features *features, size_t row)
{
    return *(const VkBool32 *)((const char *)features + rows[row].offset);
}

Features features_of_module(const uint32_t *words, size_t count)
{
    Features features = {0};
    for (size_t at = HEADER_WORDS; at < count && (words[at] & SpvOpCodeMask) == SpvOpCapability; at += 2)
        for (size_t i = 0; i < ROW_COUNT; i++)
            if (rows[i].capability == words[at + 1])
                *(VkBool32 *)((char *)&features + rows[i].offset) = VK_TRUE;
    return features;
}

void features_link(Features *features, bool has_cooperative_matrices)
{
    features->core.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2;
    features->v11.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES;
    features->v12.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES;
    features->v13.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES;
    features->core.pNext = &features->v11;
    features->v11.pNext = &features->v12;
    features->v12.pNext = &features->v13;
#ifdef VK_KHR_cooperative_matrix
    features->cooperative.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR;
    features->v13.pNext = has_cooperative_matrices ? &features->cooperative : NULL;
#else
    (void)has_cooperative_matrices;
#endif
}

const char *features_missing(const Features *wanted, const Features *offered)
{
    for (size_t i = 0; i < ROW_COUNT; i++)
        if (has(wanted, i) && !has(offered, i))
            return rows[i].name;
    return NULL;
}

bool features_equal(const Features *a, const Features *b)
{
    return !features_missing(a, b) && !features_missing(b, a);
}

bool features_have_cooperative_matrices(const Features *features)
{
    for (size_t i = 0; i < ROW_COUNT; i++)
        if (rows[i].capability == CAPABILITY_COOPERATIVE_MATRIX)
            return has(features, i);
    return false;
}
