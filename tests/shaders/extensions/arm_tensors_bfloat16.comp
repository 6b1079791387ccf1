#version 460
// flags: --target-env vulkan1.3
// extension: GL_ARM_tensors_bfloat16
#extension GL_ARM_tensors : require
#extension GL_EXT_bfloat16 : require
layout(binding = 0) uniform tensorARM<bfloat16_t, 1> items; // has: OpTypeFloat [0-9]+ BFloat16KHR

void main()
{
    bfloat16_t item;
    tensorReadARM(items, uint[](0), item);
    tensorWriteARM(items, uint[](1), item); // has: OpTensorWriteARM
}
