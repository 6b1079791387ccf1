#version 450
// flags: --target-env vulkan1.1
// extension: GL_KHR_shader_subgroup_clustered
layout(binding = 0) buffer Data { int n; };

void main()
{
    n = subgroupClusteredMax(n, 4); // has: OpGroupNonUniformSMax %int %uint_3 ClusteredReduce %[0-9]+ %uint_4$
}
