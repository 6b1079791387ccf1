#version 450
// extension: GL_AMD_shader_fragment_mask
layout(binding = 0) uniform sampler2DMS picture;

void main()
{
    gl_FragDepth = fragmentFetchAMD(picture, ivec2(0), fragmentMaskFetchAMD(picture, ivec2(0)) & 15).x; // has: OpFragmentMaskFetchAMD %uint
}
