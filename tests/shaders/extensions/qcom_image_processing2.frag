#version 450
// flags: --target-env vulkan1.3
// extension: GL_QCOM_image_processing2
layout(binding = 0) uniform texture2D target;    // has: OpDecorate %target BlockMatchTextureQCOM$
layout(binding = 1) uniform sampler window;      // has: OpDecorate %window BlockMatchSamplerQCOM$
layout(binding = 2) uniform sampler2D reference; // count: 2 OpDecorate %reference BlockMatch
layout(location = 0) out vec4 color;

void main()
{
    color = textureBlockMatchWindowSSDQCOM(sampler2D(target, window), uvec2(0), reference, uvec2(1), uvec2(4));
}
