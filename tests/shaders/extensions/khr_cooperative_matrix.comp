#version 450
// flags: --target-env vulkan1.1
// extension: GL_KHR_cooperative_matrix
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Data { float16_t values[]; };

void main()
{
    coopmat<float16_t, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a; // has: OpTypeCooperativeMatrixKHR %half %uint_3 %uint_16 %uint_8 %uint_0$
    coopmat<float16_t, gl_ScopeSubgroup, 8, 16, gl_MatrixUseB> b = coopmat<float16_t, gl_ScopeSubgroup, 8, 16, gl_MatrixUseB>(1);
    coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> sum;
    coopMatLoad(a, values, 0, 8, gl_CooperativeMatrixLayoutRowMajor); // has: OpCooperativeMatrixLoadKHR
    coopMatStore(coopMatMulAdd(a, b, sum), values, 0, 16, 0); // has: OpCooperativeMatrixMulAddKHR // has: OpCooperativeMatrixStoreKHR
}
