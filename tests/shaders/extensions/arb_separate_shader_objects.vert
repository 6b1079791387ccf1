#version 330
// flags: -G
// extension: GL_ARB_separate_shader_objects
layout(location = 2) out vec4 color; // has: %color Location 2$

void main()
{
}
