#version 450 core
// flags:
attribute vec3 tangent; // error: attribute

void main()
{
    gl_Position = gl_Vertex;    // error: gl_Vertex
    gl_Position = ftransform(); // error: ftransform
}
