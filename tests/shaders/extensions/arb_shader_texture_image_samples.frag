#version 430
// extension: GL_ARB_shader_texture_image_samples
layout(binding = 0) uniform sampler2DMS picture;

void main()
{
    gl_FragDepth = textureSamples(picture); // has: OpImageQuerySamples
}
