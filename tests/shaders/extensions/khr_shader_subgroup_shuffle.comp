#version 450
// flags: --target-env vulkan1.1
// extension: GL_KHR_shader_subgroup_shuffle
layout(binding = 0) buffer Data { int n; };

void main()
{
    n = subgroupShuffleXor(n, 1); // has: OpGroupNonUniformShuffleXor
}
