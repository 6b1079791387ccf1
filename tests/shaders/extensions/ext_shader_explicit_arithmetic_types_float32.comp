#version 450
// extension: GL_EXT_shader_explicit_arithmetic_types_float32
layout(binding = 0) buffer Data { f32vec2 pair; }; // has: %Data = OpTypeStruct %v2float$

void main()
{
}
