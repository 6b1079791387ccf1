#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
#extension GL_EXT_shader_explicit_arithmetic_types_float32 : require
#extension GL_AMD_gpu_shader_int16 : require
int16_t s;
float16_t h; // error: GL_EXT_shader_explicit_arithmetic_types_float16
void main() {}
