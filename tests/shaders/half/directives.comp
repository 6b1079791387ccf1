#version 450
#if GL_AMD_gpu_shader_half_float != 1 || GL_AMD_gpu_shader_half_float_fetch != 1 || GL_AMD_gpu_shader_int16 != 1
#error
#elif GL_EXT_shader_16bit_storage != 1 || GL_EXT_shader_explicit_arithmetic_types_float16 != 1
#error
#endif
#define EARLY 1.0hf
#extension GL_AMD_gpu_shader_half_float : enable
#extension GL_AMD_gpu_shader_half_float : require
float a = EARLY;
#extension GL_AMD_gpu_shader_half_float : warn
float b = float(1.0hf); // warning: set to warn
#extension GL_AMD_gpu_shader_half_float : disable
float c = 1.0hf; // error: needs
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable
float d = 1.0hf;
#extension all : disable
float e = 1.0hf; // error: needs
void main() {}
