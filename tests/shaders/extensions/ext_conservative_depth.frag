#version 310 es
// extension: GL_EXT_conservative_depth
layout(depth_less) out highp float gl_FragDepth; // has: DepthLess$

void main()
{
    gl_FragDepth = 0.0;
}
