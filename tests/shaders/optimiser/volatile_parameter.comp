#version 450
// flags(plain): -V
// flags(optimised): -V -O
// The parameter makes both reads volatile, although the image is not.
// count: 2 OpImageRead
layout(binding = 0, r32f) uniform image2D picture;

float twice(volatile readonly image2D watched) // has(plain): OpDecorate %watched Volatile
{
    return imageLoad(watched, ivec2(0)).x + imageLoad(watched, ivec2(0)).x;
}

void main()
{
    imageStore(picture, ivec2(1), vec4(twice(picture)));
}
