#version 450
// flags: --target-env vulkan1.2
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require

void main()
{
    fcoopmatNV<32, gl_ScopeSubgroup, 16, 8> m;
    m = m * 2.0 / m;
    m *= m; // error: cannot be applied
}
