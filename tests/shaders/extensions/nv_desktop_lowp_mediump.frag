#version 450
// extension: GL_NV_desktop_lowp_mediump
// without: nothing
layout(location = 0) out mediump float color; // has: OpDecorate %color RelaxedPrecision$

void main()
{
    color = GL_NV_desktop_lowp_mediump; // has: OpStore %color %float_1$
}
