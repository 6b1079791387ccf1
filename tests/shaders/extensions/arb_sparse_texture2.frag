#version 450
// extension: GL_ARB_sparse_texture2
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) out vec4 color;

void main()
{
    if (!sparseTexelsResidentARB(sparseTextureARB(picture, vec2(0), color))) // has: OpImageSparseSampleImplicitLod
        discard; // has: OpImageSparseTexelsResident
}
