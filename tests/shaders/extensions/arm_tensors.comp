#version 460
// flags: --target-env vulkan1.3
// extension: GL_ARM_tensors
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_nonuniform_qualifier : require
#pragma use_vulkan_memory_model
layout(binding = 0) uniform readonly tensorARM<float, 2> weights;  // has: OpDecorate %weights NonWritable
layout(binding = 1) uniform coherent tensorARM<int, 1> counts[4];  // has: OpTypeTensorARM %int %uint_1$
layout(binding = 2) buffer Data { float row[4]; uint which; };

uint height(readonly tensorARM<float, 2> tensor)
{
    return tensorSizeARM(tensor, 1); // has: OpTensorQuerySizeARM %uint %[0-9]+ %uint_1$
}

void main()
{
    // has: OpTensorReadARM %_arr_float_uint_4[_0-9]* %[0-9]+ %[0-9]+ OutOfBoundsValueARM %float_0_5$
    tensorReadARM(weights, uint[](0, height(weights)), row, gl_TensorOperandsOutOfBoundsValueARM, 0.5);

    // has: OpCapability StorageTensorArrayDynamicIndexingARM
    // has: OpTensorWriteARM .* %int_7 NontemporalARM\|MakeElementAvailableARM\|NonPrivateElementARM %uint_5$
    tensorWriteARM(counts[which], uint[](3), 7, gl_TensorOperandsNonTemporalARM);

    // has: OpCapability StorageTensorArrayNonUniformIndexingARM
    int count;
    tensorReadARM(counts[nonuniformEXT(which)], uint[](3), count); // has: MakeElementVisibleARM
}
