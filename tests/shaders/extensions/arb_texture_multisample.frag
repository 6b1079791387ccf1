#version 140
// flags: -V --amb
// extension: GL_ARB_texture_multisample
uniform sampler2DMS picture;

void main()
{
    gl_FragDepth = texelFetch(picture, ivec2(0), 3).x; // has: OpImageFetch .* Sample %int_3$
}
