#version 150
// extension: GL_ARB_explicit_attrib_location
layout(location = 3) in vec4 position; // has: %position Location 3$

void main()
{
}
