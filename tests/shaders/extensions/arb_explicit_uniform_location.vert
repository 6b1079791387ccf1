#version 330
// flags: -G
// extension: GL_ARB_explicit_uniform_location
layout(location = 5) uniform vec4 offset; // has: %offset Location 5$

void main()
{
}
