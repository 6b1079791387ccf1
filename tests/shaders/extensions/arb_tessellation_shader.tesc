#version 330
// flags: -G
// extension: GL_ARB_tessellation_shader
layout(vertices = 3) out; // has: OutputVertices 3$

void main()
{
    gl_TessLevelOuter[0] = 2.0; // has: BuiltIn TessLevelOuter$
}
