#version 450
// flags: --target-env vulkan1.1
// extension: GL_EXT_shader_subgroup_extended_types_int8
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { uint8_t n; };

void main()
{
    n = subgroupMax(n); // has: OpGroupNonUniformUMax %uchar
}
