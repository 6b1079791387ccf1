#version 310 es
// extension: GL_OES_texture_storage_multisample_2d_array
layout(binding = 0) uniform highp sampler2DMSArray layers; // has: OpTypeImage %float 2D 0 1 1 1

void main()
{
    gl_FragDepth = texelFetch(layers, ivec3(0), 1).x;
}
