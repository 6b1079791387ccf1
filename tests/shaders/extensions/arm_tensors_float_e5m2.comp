#version 460
// flags: --target-env vulkan1.3
// extension: GL_ARM_tensors_float_e5m2
#extension GL_ARM_tensors : require
#extension GL_EXT_float_e5m2 : require
layout(binding = 0) uniform tensorARM<floate5m2_t, 1> items; // has: OpTypeFloat [0-9]+ Float8E5M2EXT

void main()
{
    floate5m2_t item;
    tensorReadARM(items, uint[](0), item);
    tensorWriteARM(items, uint[](1), item); // has: OpTensorWriteARM
}
