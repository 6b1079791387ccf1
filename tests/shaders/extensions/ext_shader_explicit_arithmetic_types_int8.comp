#version 450
// extension: GL_EXT_shader_explicit_arithmetic_types_int8
layout(binding = 0) buffer Data { i8vec4 bytes; int word; };

void main()
{
    word = pack32(-bytes); // has: OpSNegate %v4char // has: OpBitcast %int
}
