#version 450
layout(binding = 0, rgba8) uniform image2D 1 source; // error: before '1'
void main()
{
    double 2; // error: before '2'
    imageLoad(source, ivec2(0));
}
