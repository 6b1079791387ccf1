#version 450
// extension: GL_EXT_samplerless_texture_functions
layout(binding = 0) uniform texture2D picture;

void main()
{
    gl_FragDepth = texelFetch(picture, textureSize(picture, 0) - 1, 0).x; // has: OpImageFetch // lacks: OpSampledImage
}
