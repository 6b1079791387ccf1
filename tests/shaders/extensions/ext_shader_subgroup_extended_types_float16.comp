#version 450
// flags: --target-env vulkan1.1
// extension: GL_EXT_shader_subgroup_extended_types_float16
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { f16vec2 n; };

void main()
{
    n = subgroupMul(n); // has: OpGroupNonUniformFMul %v2half
}
