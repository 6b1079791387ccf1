#version 310 es
// extension: GL_NV_shader_noperspective_interpolation
layout(location = 0) noperspective in mediump vec2 uv; // has: %uv NoPerspective$

void main()
{
}
