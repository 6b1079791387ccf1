#version 450
// extension: GL_AMD_texture_gather_bias_lod
layout(binding = 0) uniform sampler2D picture;

void main()
{
    gl_FragDepth = textureGatherLodAMD(picture, vec2(0), 2.0).x; // has: OpImageGather .* Lod %float_2$
}
