#version 450
// extension: GL_EXT_texture_offset_non_const
// needs: spirv-val 2025.1
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) flat in ivec2 shift;

void main()
{
    gl_FragDepth = textureOffset(picture, vec2(0), shift).x; // has: OpImageSampleImplicitLod .* Offset %
}
