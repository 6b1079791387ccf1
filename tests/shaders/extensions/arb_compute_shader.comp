#version 410
// extension: GL_ARB_compute_shader
layout(local_size_x = 8) in; // has: LocalSize 8 1 1$

void main()
{
}
