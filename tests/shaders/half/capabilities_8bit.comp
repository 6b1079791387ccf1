#version 450
#extension GL_EXT_shader_8bit_storage : require
// flags(buffer): --target-env vulkan1.1 -DBLOCK=layout(binding=0)buffer
// flags(uniform): --target-env vulkan1.1 -DBLOCK=layout(binding=0)uniform
// flags(push): --target-env vulkan1.1 -DBLOCK=layout(push_constant)uniform
// flags(core): --target-env vulkan1.2 -DBLOCK=layout(binding=0)buffer
BLOCK Block { uint8_t small; };
// has(buffer): OpCapability StorageBuffer8BitAccess$ // has(buffer): "SPV_KHR_8bit_storage"
// has(uniform): OpCapability UniformAndStorageBuffer8BitAccess$ // has(uniform): "SPV_KHR_8bit_storage"
// has(push): OpCapability StoragePushConstant8$ // has(push): "SPV_KHR_8bit_storage"
// has(core): OpCapability StorageBuffer8BitAccess$ // lacks(core): OpExtension
// count: 1 OpCapability .*8
void main() { uint u = uint(small); } // has: OpUConvert %uint
