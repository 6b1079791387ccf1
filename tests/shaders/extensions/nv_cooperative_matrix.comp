#version 450
// flags: --target-env vulkan1.1
// extension: GL_NV_cooperative_matrix
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { float values[]; };

void main()
{
    fcoopmatNV<32, gl_ScopeSubgroup, 16, 8> m; // has: OpTypeCooperativeMatrixNV %float %uint_3 %uint_16 %uint_8$
    coopMatLoadNV(m, values, 0, 8, false); // has: OpCooperativeMatrixLoadNV
    values[0] = m.length(); // has: OpCooperativeMatrixLengthNV
}
