#version 420
// extension: GL_ARB_shader_storage_buffer_object
layout(binding = 0, std430) buffer Data { float values[]; }; // has: ArrayStride 4$

void main()
{
    values[1] = 1.0;
}
