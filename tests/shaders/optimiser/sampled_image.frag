#version 450
// A sampled image is made in the block that uses it, even where an inlined argument adds blocks.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler filtering;
layout(location = 0) in vec2 given;
layout(location = 0) out vec4 color;

vec2 wrapped(vec2 place)
{
    while (place.x > 1.0)
        place *= 0.5;
    return place;
}

void main()
{
    color = texture(sampler2D(picture, filtering), given);
    color += texture(sampler2D(picture, filtering), wrapped(given)); // count: 2 OpSampledImage
}
