#version 330
// flags: -G
// extension: GL_ARB_conservative_depth
layout(depth_greater) out float gl_FragDepth; // has: DepthGreater$

void main()
{
    gl_FragDepth = 1.0;
}
