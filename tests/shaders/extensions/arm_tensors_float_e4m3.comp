#version 460
// flags: --target-env vulkan1.3
// extension: GL_ARM_tensors_float_e4m3
#extension GL_ARM_tensors : require
#extension GL_EXT_float_e4m3 : require
layout(binding = 0) uniform tensorARM<floate4m3_t, 1> items; // has: OpTypeFloat [0-9]+ Float8E4M3EXT

void main()
{
    floate4m3_t item;
    tensorReadARM(items, uint[](0), item);
    tensorWriteARM(items, uint[](1), item); // has: OpTensorWriteARM
}
