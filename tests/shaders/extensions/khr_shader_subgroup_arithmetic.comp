#version 450
// flags: --target-env vulkan1.1
// extension: GL_KHR_shader_subgroup_arithmetic
layout(binding = 0) buffer Data { uint n; float x; };

void main()
{
    n = subgroupExclusiveMin(n); // has: OpGroupNonUniformUMin %uint %uint_3 ExclusiveScan
    x = subgroupAdd(x); // has: OpGroupNonUniformFAdd %float %uint_3 Reduce
}
