#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference : require
// A member counts though nothing reads it.
// flags(buffer): -V "-DDECLARE=layout(binding = 0) buffer Block { float16_t h; }"
// flags(buffer): -V "-DDECLARE=layout(binding = 0) buffer Block { uint16_t s; }"
// flags(reference): -V "-DDECLARE=layout(buffer_reference) buffer R { f16vec2 h; }; layout(push_constant) uniform P { R r; }"
// flags(uniform): -V "-DDECLARE=layout(binding = 0) uniform Block { f16mat2 h; }"
// flags(push): -V "-DDECLARE=layout(push_constant) uniform Block { float16_t h; }"
// flags(stage): -V "-DDECLARE=layout(location = 0) in f16vec2 h"
// flags(stage): -V "-DDECLARE=layout(location = 0) out Block { i16vec2 s; }"
// flags(core): --target-env vulkan1.1 "-DDECLARE=layout(binding = 0) buffer Block { float16_t h; }"
DECLARE;
// has(buffer): OpCapability StorageBuffer16BitAccess$ // has(buffer): "SPV_KHR_16bit_storage"
// has(reference): OpCapability StorageBuffer16BitAccess$ // has(reference): "SPV_KHR_16bit_storage"
// has(uniform): OpCapability UniformAndStorageBuffer16BitAccess$ // has(uniform): "SPV_KHR_16bit_storage"
// has(push): OpCapability StoragePushConstant16$ // has(push): "SPV_KHR_16bit_storage"
// has(stage): OpCapability StorageInputOutput16$ // has(stage): "SPV_KHR_16bit_storage"
// has(core): OpCapability StorageBuffer16BitAccess$ // lacks(core): OpExtension
// count: 1 OpCapability .*16
void main() {}
