#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
#extension GL_AMD_gpu_shader_int16 : require
// count: 1 OpCapability // lacks: OpExtension
layout(binding = 0) buffer Data { float f; };
void main() { f = 0.5hf * 3.0hf; } // stores: 0x3FC00000
