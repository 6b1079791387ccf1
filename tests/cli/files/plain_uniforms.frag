#version 450
uniform vec4 tint;
uniform float weights[3];
uniform mat3 turn;
layout(binding = 0) uniform atomic_uint hits;
layout(binding = 2) uniform sampler2D picture;
layout(location = 0) out vec4 color;

void main()
{
    color = tint * weights[1] + turn[0].x + texture(picture, vec2(atomicCounterIncrement(hits)));
}
