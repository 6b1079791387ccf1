#version 450
// extension: GL_ARB_sparse_texture_clamp
layout(binding = 0) uniform sampler2D picture;

void main()
{
    gl_FragDepth = textureClampARB(picture, vec2(0), 2.0).x; // has: MinLod %float_2$ // has: OpCapability MinLod$
}
