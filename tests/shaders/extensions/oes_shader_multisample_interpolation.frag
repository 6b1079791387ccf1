#version 310 es
// extension: GL_OES_shader_multisample_interpolation
layout(location = 0) sample in highp float x; // has: %x Sample$

void main()
{
    gl_FragDepth = interpolateAtSample(x, 1); // has: InterpolateAtSample
}
