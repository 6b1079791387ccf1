#version 450
// flags: --target-env vulkan1.3
// extension: GL_ARM_cooperative_matrix_layouts
// without: nothing
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float items[]; };

// has: OpCapability CooperativeMatrixLayoutsARM
void main()
{
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> a;
    coopMatLoad(a, items, 0, 2, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM); // has: LoadKHR .* %int_4202 %uint_2
}
