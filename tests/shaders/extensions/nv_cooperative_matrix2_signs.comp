#version 450
// flags: --target-env vulkan1.3
// extension: GL_NV_cooperative_matrix2
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 32) in;

#define MATRIX(T, USE) coopmat<T, gl_ScopeSubgroup, 16, 16, USE>

// The use and the sign change in separate instructions.
void main()
{
    MATRIX(uint, gl_MatrixUseAccumulator) sum;
    MATRIX(int, gl_MatrixUseA) a = MATRIX(int, gl_MatrixUseA)(sum);       // has: ConvertNV // then: OpBitcast
    MATRIX(int8_t, gl_MatrixUseB) b = MATRIX(int8_t, gl_MatrixUseB)(sum); // then: OpUConvert // then: OpBitcast
}
