#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Data { f16vec4 values[]; };
void main() { values[0] = values[1] * 0.5hf; }
