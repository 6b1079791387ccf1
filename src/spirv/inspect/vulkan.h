/* What a Vulkan device has to offer for a module's capabilities and extensions (Vulkan's appendix A).
 *
 * The tables give the ways to meet a need as text, which users see too. Ways are separated by " or ", and each is:
 *
 *     VK_VERSION_1_2                                     a version
 *     VK_KHR_spirv_1_4                                   an extension
 *     shaderFloat16                                      a feature, or a property that is true or false
 *     meshShader of VK_NV_mesh_shader                    the same, where two extensions use the name
 *     VK_SUBGROUP_FEATURE_VOTE_BIT                       a bit of the subgroups' supportedOperations
 *     VK_SHADER_STAGE_VERTEX_BIT in supportedStages      a bit of another property
 */
#ifndef DEMI_SPIRV_INSPECT_VULKAN_H
#define DEMI_SPIRV_INSPECT_VULKAN_H

#include "base/text.h"
#include "demi/demi.h"

typedef struct {
    const char *usual;  /* which listings show; empty if every device will do */
    const char *others; /* which do as well; often empty */
} VulkanWays;

/* The tables are strings in which a null character ends each column. */
static inline const char *spirv_next_column(const char *column)
{
    return column + strlen(column) + 1;
}

/* vulkan.c: by the name of a capability or SPIR-V extension. False if Vulkan does not allow it. */
bool spirv_vulkan_ways(const char *name, VulkanWays *ways);

/* vulkan_structures.c: fills in where `member` is reported, in a structure of `extension` unless that is null. False
 * if there is no such member. */
bool spirv_vulkan_find_member(Arena *arena, demi_alternative *alternative);

/* alternatives.c: gives a need its alternatives. A way that names nothing in Vulkan is left out. */
void spirv_vulkan_alternatives(Arena *arena, VulkanWays ways, demi_device_need *need);

#endif
