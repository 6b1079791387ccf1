#version 310 es
// extension: GL_EXT_blend_func_extended
layout(location = 0, index = 1) out mediump vec4 weight; // has: %weight Index 1$

void main()
{
}
