#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
// flags: --target-env vulkan1.3
layout(local_size_x = 32) in;

void main()
{
    coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB> b;
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c;
    coopmat<float, gl_ScopeSubgroup, 16> few;                         // error: arguments
    float local[256];
    coopMatLoad(a, local, 0, 16, gl_CooperativeMatrixLayoutRowMajor); // error: must be in a buffer, or shared
    c = coopMatMulAdd(a, b, c);                                       // error: cannot multiply
}
