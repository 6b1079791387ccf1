#version 450
// flags: --target-env vulkan1.1
// extension: GL_EXT_shader_subgroup_extended_types_int16
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { int16_t n; };

void main()
{
    n = subgroupMin(n); // has: OpGroupNonUniformSMin %short
}
