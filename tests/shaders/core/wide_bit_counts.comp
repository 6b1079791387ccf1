#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// Vulkan has these instructions for 32-bit integers only, so a 64-bit one is taken word by word.
// lacks: OpBitCount %u?long // lacks: OpExtInst %u?long .* Find
layout(binding = 0) buffer Data { int64_t wide, result; };

void main()
{
    result = bitCount(wide); // count: 2 OpBitCount %int  // has: OpIAdd %int
    result = findLSB(wide);  // count: 2 FindILsb // then: UMin
    result = findMSB(wide);  // count: 2 FindUMsb // then: OpBitwiseXor %long // then: SMax
}
