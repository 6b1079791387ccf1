#version 450
// flags: --target-env vulkan1.3
// flags(optimised): --target-env vulkan1.3 -O
// extension: GL_QCOM_image_processing
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform sampler2DArray weights; // count: 1 OpDecorate %weights WeightTextureQCOM$
layout(binding = 2) uniform texture2D frames[2];    // count: 2 OpDecorate .* BlockMatchTextureQCOM$
layout(binding = 3) uniform sampler nearest;
layout(location = 0) flat in uvec2 at;
layout(location = 0) out vec4 color;

void main()
{
    color = textureWeightedQCOM(picture, vec2(0), weights) + textureWeightedQCOM(picture, vec2(1), weights);
    color += textureBoxFilterQCOM(picture, vec2(0), vec2(2));
    color += textureBlockMatchSADQCOM(sampler2D(frames[0], nearest), at.x > 0 ? at / at.x : at,
                                      sampler2D(frames[1], nearest), at, uvec2(4));
}
