#version 450
// flags: --target-env vulkan1.3
#extension GL_QCOM_image_processing : require
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform sampler2DArray weights;

vec4 filtered(sampler2DArray given)
{
    return textureWeightedQCOM(picture, vec2(0), given); // error: needs a uniform here, and not a parameter
}

void main()
{
    filtered(weights);
    texture(weights, vec3(0)); textureWeightedQCOM(picture, vec2(0), weights); // error: 'weights' is used for weights
}
