#version 450
// flags: --target-env vulkan1.3
// extension: GL_QCOM_cooperative_matrix_conversion
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint words[32]; uint row[8]; };

void main()
{
    coopmat<float16_t, gl_ScopeSubgroup, 64, 16, gl_MatrixUseA> a;
    float16_t halves[16];
    extractSubArrayQCOM(words, 8, row); // has: OpExtractSubArrayQCOM .* %int_8$
    vectorToCoopmatQCOM(row, a);        // then: OpCompositeConstructCoopMatQCOM
    coopmatToVectorQCOM(a, halves);     // then: OpCompositeExtractCoopMatQCOM
    bitcastQCOM(halves, row);           // then: OpBitCastArrayQCOM
}
