/* What a Vulkan device has to offer for a module's capabilities and extensions (Vulkan's appendix A). */
#ifndef DEMI_SPIRV_VULKAN_H
#define DEMI_SPIRV_VULKAN_H

/* The feature, property or extension, by the name of a capability or SPIR-V extension. Null if there is none. */
const char *spirv_vulkan_feature(const char *name);

#endif
