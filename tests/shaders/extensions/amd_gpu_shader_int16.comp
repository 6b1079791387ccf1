#version 450
// extension: GL_AMD_gpu_shader_int16
// extension: GL_EXT_shader_explicit_arithmetic_types_int16
layout(binding = 0) buffer Data { uint16_t n; };

void main()
{
    n /= 3us; // has: OpUDiv %ushort // has: OpCapability Int16$
}
