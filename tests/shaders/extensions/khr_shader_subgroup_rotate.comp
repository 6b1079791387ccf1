#version 450
// flags: --target-env vulkan1.1
// extension: GL_KHR_shader_subgroup_rotate
layout(binding = 0) buffer Data { int n; };

void main()
{
    n = subgroupClusteredRotate(n, 1, 8); // has: OpGroupNonUniformRotateKHR %int %uint_3 %[0-9]+ %uint_1 %uint_8$
}
