#version 310 es
// extension: GL_EXT_texture_buffer
// extension: GL_OES_texture_buffer
layout(binding = 0) uniform highp samplerBuffer points; // has: OpCapability SampledBuffer$

void main()
{
    gl_Position = texelFetch(points, 3);
}
