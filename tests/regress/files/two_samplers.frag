#version 450

layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler first;
layout(binding = 2) uniform sampler second;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main()
{
    colour = texture(sampler2D(picture, first), 4.0 * uv);
}
