#version 450
// extension: GL_EXT_shader_image_int64
#extension GL_ARB_gpu_shader_int64 : require
layout(binding = 0, r64ui) uniform u64image2D depths; // has: OpCapability Int64ImageEXT$

void main()
{
    imageAtomicMax(depths, ivec2(0), 1ul); // has: OpAtomicUMax %ulong
}
