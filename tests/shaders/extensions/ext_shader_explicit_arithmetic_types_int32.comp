#version 450
// extension: GL_EXT_shader_explicit_arithmetic_types_int32
layout(binding = 0) buffer Data { u32vec3 size; }; // has: %Data = OpTypeStruct %v3uint$

void main()
{
}
