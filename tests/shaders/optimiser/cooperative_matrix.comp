#version 450
// A cooperative matrix becomes a value too. Its loads and stores stay.
// flags: --target-env vulkan1.3 -O
// flags: --target-env vulkan1.3 -Os
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { uint trips; float values[]; };
#define MATRIX(use) coopmat<float, gl_ScopeSubgroup, 16, 16, use>

void main()
{
    MATRIX(gl_MatrixUseA) a;
    MATRIX(gl_MatrixUseB) b = MATRIX(gl_MatrixUseB)(2.0);
    MATRIX(gl_MatrixUseAccumulator) sum = MATRIX(gl_MatrixUseAccumulator)(0.0); // lacks: OpVariable .* Function

    for (uint i = 0; i < trips; i++) {
        coopMatLoad(a, values, 256 * i, 16, gl_CooperativeMatrixLayoutRowMajor); // has: OpCooperativeMatrixLoadKHR
        sum = coopMatMulAdd(a, b, sum);                                          // then: OpCooperativeMatrixMulAddKHR
    }
    coopMatStore(sum, values, 0, 16, gl_CooperativeMatrixLayoutRowMajor); // then: OpCooperativeMatrixStoreKHR
}
