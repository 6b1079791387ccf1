#version 460
// flags: --target-env vulkan1.3
// extension: GL_NV_cooperative_vector
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Weights { float16_t weights[]; };
shared uint scratch[64];

void main()
{
    coopvecNV<float16_t, 8> hidden;
    coopVecLoadNV(hidden, weights, 16);                  // has: OpCooperativeVectorLoadNV .* %uint_16$
    hidden = max(tanh(hidden) * 2.0hf, coopvecNV<float16_t, 8>(0)); // has: OpVectorTimesScalar // has: FMax

    // has: OpCooperativeVectorMatrixMulNV .* %uint_4 %uint_8 %int_1 %false %uint_32 MatrixResultSignedComponentsKHR$
    coopvecNV<int, 4> sums;
    coopVecMatMulNV(sums, hidden, gl_ComponentTypeSignedInt8NV, weights, 64, gl_ComponentTypeSignedInt8NV, 4, 8,
                    gl_CooperativeVectorMatrixLayoutColumnMajorNV, false, 32);
    coopVecStoreNV(coopvecNV<float, 4>(~sums >> sums), scratch, 0); // has: OpConvertSToF

    // has: OpCapability CooperativeVectorTrainingNV
    coopVecReduceSumAccumulateNV(hidden, weights, 128);
}
