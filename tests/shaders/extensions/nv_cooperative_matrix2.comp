#version 450
// flags: --target-env vulkan1.3
// extension: GL_NV_cooperative_matrix2
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { float values[]; };
float larger(const in float a, const in float b) { return max(a, b); }

void main()
{
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m, reduced;
    tensorLayoutNV<2> shape = setTensorLayoutDimensionNV(createTensorLayoutNV(2), 16, 16); // has: OpTensorLayoutSetDimensionNV
    coopMatLoadTensorNV(m, values, 0, shape); // has: OpCooperativeMatrixLoadTensorNV
    coopMatReduceNV(reduced, m, gl_CooperativeMatrixReduceRowNV, larger); // has: OpCooperativeMatrixReduceNV .* Row %larger
}
