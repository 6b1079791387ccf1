#version 450
// flags: --target-env vulkan1.1
// extension: GL_NV_shader_subgroup_partitioned
layout(binding = 0) buffer Data { int n; };

void main()
{
    n = subgroupPartitionedAddNV(n, subgroupPartitionNV(n)); // has: OpGroupNonUniformIAdd %int %uint_3 PartitionedReduce
}
