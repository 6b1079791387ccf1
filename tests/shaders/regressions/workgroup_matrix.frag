#version 450
// flags: --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require

void main()
{
    coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseA> matrix; // error: no workgroup
}
