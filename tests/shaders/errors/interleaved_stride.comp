#version 450
// flags: --target-env vulkan1.3
#extension GL_ARM_cooperative_matrix_layouts : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float items[]; };
layout(constant_id = 0) const uint two = 2;

void main()
{
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> a;
    coopMatLoad(a, items, 0, 3, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM); // error: constant 1, 2 or 4
    coopMatLoad(a, items, 0, two, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM); // error: constant 1, 2 or 4

    coopmat<float, gl_ScopeSubgroup, 4, 8, gl_MatrixUseA> b;
    coopMatStore(b, items, 0, 2, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);
    coopMatStore(b, items, 0, 4, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM); // error: 4 rows and of 16 columns
    coopMatStore(b, items, 0, 1, gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM);
    coopMatStore(b, items, 0, 2, gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM); // error: 8 rows and of 4 columns
}
