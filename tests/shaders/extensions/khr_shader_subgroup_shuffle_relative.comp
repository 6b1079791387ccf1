#version 450
// flags: --target-env vulkan1.1
// extension: GL_KHR_shader_subgroup_shuffle_relative
layout(binding = 0) buffer Data { int n; };

void main()
{
    n = subgroupShuffleDown(n, 1); // has: OpGroupNonUniformShuffleDown // has: OpCapability GroupNonUniformShuffleRelative$
}
