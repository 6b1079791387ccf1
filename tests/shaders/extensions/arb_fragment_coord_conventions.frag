#version 140
// flags: -l
// extension: GL_ARB_fragment_coord_conventions
layout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;

void main()
{
}
