#version 450
// extension: GL_EXT_shader_explicit_arithmetic_types_float64
layout(binding = 0) buffer Data { f64mat2 turn; }; // has: %Data = OpTypeStruct %mat2v2double$

void main()
{
}
