#version 450

void main()
{
    gl_FragCoord; // error: is not available in tessellation evaluation shaders
}
