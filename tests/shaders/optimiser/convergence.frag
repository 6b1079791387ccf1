#version 450
// Derivatives, implicit-level samples and subgroup operations neither leave a branch nor merge with one outside it.
// flags: --target-env vulkan1.1 -O
// flags: --target-env vulkan1.1 -Os
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 given;
layout(location = 0) out vec4 color;

void main()
{
    vec2 place = given;
    float x = place.x, slope = dFdx(x), sum = subgroupAdd(x);
    vec4 texel = texture(picture, place);
    color = texel + slope + sum;

    if (x > 1.0)
        slope = dFdx(x); // has: OpBranchConditional // then: OpDPdx
    if (x > 2.0)
        sum = subgroupAdd(x); // then: OpBranchConditional // then: OpGroupNonUniformFAdd
    if (x > 3.0)
        texel = texture(picture, place); // then: OpBranchConditional // then: OpImageSampleImplicitLod
    color *= texel * slope * sum;        // count: 3 OpSelectionMerge
}
