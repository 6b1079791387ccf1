#version 450

layout(binding = 0) uniform Choice { int frame; };
layout(binding = 1) uniform sampler2D frames[2];
layout(location = 0) out vec4 colour;

void main()
{
    colour = texture(frames[frame], vec2(0.5));
}
