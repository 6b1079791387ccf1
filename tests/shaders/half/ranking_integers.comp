#version 450
// flags: -V "-P#extension GL_AMD_gpu_shader_half_float : require" "-P#extension GL_AMD_gpu_shader_int16 : require"
// flags: -V "-P#extension GL_EXT_shader_explicit_arithmetic_types : require"
layout(binding = 0) buffer Data { int16_t s; int i; };
int g(int x) { return 32; }
int g(float16_t x) { return 16; }
void main() { i = g(s); } // has: OpReturnValue %int_32$ // count: 1 OpReturnValue
