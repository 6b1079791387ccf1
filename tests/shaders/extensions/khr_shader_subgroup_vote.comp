#version 450
// flags: --target-env vulkan1.1
// extension: GL_KHR_shader_subgroup_vote
layout(binding = 0) buffer Data { int n; };

void main()
{
    n = int(subgroupAllEqual(n)); // has: OpGroupNonUniformAllEqual
}
