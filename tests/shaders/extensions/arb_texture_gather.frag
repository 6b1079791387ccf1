#version 330
// flags: -G --amb
// extension: GL_ARB_texture_gather
uniform sampler2D picture;

void main()
{
    gl_FragDepth = textureGather(picture, vec2(0)).x; // has: OpImageGather
}
