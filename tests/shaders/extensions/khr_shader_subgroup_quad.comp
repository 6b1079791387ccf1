#version 450
// flags: --target-env vulkan1.1
// extension: GL_KHR_shader_subgroup_quad
layout(binding = 0) buffer Data { int n; };

void main()
{
    n = subgroupQuadSwapDiagonal(n); // has: OpGroupNonUniformQuadSwap %int %uint_3 %[0-9]+ %uint_2$
}
