#version 450
// flags(vulkan): -V
// flags(opengl): -G
// lacks(vulkan): OpDecorate %picture Location
// has(opengl): OpDecorate %picture Location 3$
layout(location = 3, binding = 0) uniform sampler2D picture;
layout(location = 0) out vec4 color;

void main()
{
    color = texture(picture, vec2(0.5));
}
