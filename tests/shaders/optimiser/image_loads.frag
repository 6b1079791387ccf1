#version 450
// An image is loaded once in each block that uses it.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 place;
layout(location = 0) out vec4 color;

void main()
{
    color = texture(picture, place) + texture(picture, place.yx);
    if (place.x > 0.5)
        color += textureLod(picture, place, 1.0); // count: 2 OpLoad %[0-9]+ %picture
}
