#version 450
#extension GL_AMD_gpu_shader_int16 : require
// flags(old): -V
// flags(new): --target-env vulkan1.2
// lacks: SPV_AMD
layout(constant_id = 0) const uint16_t small = 1us;
const uint large = uint(small);
// has(old): OpSpecConstantOp %u?int SConvert // then(old): OpSpecConstantOp %uint BitwiseAnd .*_65535$
// lacks(old): UConvert // has(new): OpSpecConstantOp %uint UConvert %small$
layout(binding = 0) buffer Data { uint u; };
void main() { u = large; }
