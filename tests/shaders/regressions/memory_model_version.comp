#version 450
// flags(old): --target-env vulkan1.0
// flags(new): --target-env vulkan1.1
// has(new): OpMemoryModel Logical Vulkan$
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model

void main() {} // error(old): needs SPIR-V 1.3
