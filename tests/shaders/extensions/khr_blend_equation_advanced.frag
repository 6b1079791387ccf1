#version 310 es
// flags: -l
// extension: GL_KHR_blend_equation_advanced
layout(blend_support_multiply, blend_support_hsl_hue) out;

void main()
{
}
