#version 330
// flags: -G
// extension: GL_ARB_viewport_array
layout(points) in;
layout(points, max_vertices = 1) out;

void main()
{
    gl_ViewportIndex = 1; // has: OpCapability MultiViewport$
}
