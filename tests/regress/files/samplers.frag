#version 450

layout(binding = 0) uniform sampler2DShadow shadow;
layout(binding = 1) uniform isampler2D whole;
layout(binding = 2) uniform texture2D depths;
layout(binding = 3) uniform samplerShadow comparing;
layout(binding = 4) uniform utexture2D counts;
layout(binding = 5) uniform sampler plain;
layout(binding = 6, input_attachment_index = 1) uniform subpassInput earlier;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(location = 1) out ivec2 numbers;

void main()
{
    colour.r = texture(shadow, vec3(uv, 0.25));
    colour.g = texture(sampler2DShadow(depths, comparing), vec3(uv, 0.5));
    colour.ba = subpassLoad(earlier).rg;
    numbers = ivec2(texture(whole, uv).r, texture(usampler2D(counts, plain), uv).g);
}
