#version 450
// flags: --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_float_e4m3 : require
#define MATRIX(type, use) coopmat<type, gl_ScopeSubgroup, 16, 16, gl_MatrixUse##use>

void main()
{
    MATRIX(float, Accumulator) sum;
    MATRIX(float, A) a = MATRIX(float, A)(sum); // has: OpCapability CooperativeMatrixConversionsNV$
    // has: OpCooperativeMatrixConvertNV
    MATRIX(float16_t, A) h = MATRIX(float16_t, A)(a); // then: OpFConvert
    MATRIX(uint8_t, A) u = MATRIX(uint8_t, A)(a);     // then: OpConvertFToU

    // An unsigned value widens with zeros, and only then becomes signed.
    MATRIX(int, A) i = MATRIX(int, A)(u); // then: OpUConvert // then: OpBitcast

    MATRIX(floate4m3_t, A) narrow;
    saturatedConvertEXT(narrow, a); // then: OpFConvert // has: SaturatedToLargestFloat8NormalConversionEXT$
}
