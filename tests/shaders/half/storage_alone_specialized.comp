#version 450
#extension GL_EXT_shader_16bit_storage : require
// lacks: OpCapability Float16 // lacks: OpSpecConstantOp %half
layout(constant_id = 0) const float gain = 1.0;
layout(binding = 0) buffer Data { float16_t h; };
void main() { h = float16_t(gain); } // has: = OpFConvert %half %gain$
