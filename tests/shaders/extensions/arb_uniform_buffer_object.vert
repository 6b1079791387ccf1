#version 130
// flags: -l
// extension: GL_ARB_uniform_buffer_object
// without: is not declared
layout(std140) uniform Camera { mat4 view; };

void main()
{
    gl_Position = view[3];
}
