#version 450
// flags: --target-env vulkan1.1
// extension: GL_NV_integer_cooperative_matrix
#extension GL_KHR_memory_scope_semantics : require

void main()
{
    icoopmatNV<32, gl_ScopeSubgroup, 8, 8> m; // has: OpTypeCooperativeMatrixNV %int
    m = m + m;
}
