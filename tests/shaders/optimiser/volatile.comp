#version 450
// Each volatile or coherent access is made, and nothing is carried across one, in either memory model.
// flags: -V -O
// flags: --target-env vulkan1.2 -O "-P#pragma use_vulkan_memory_model"
layout(binding = 0) buffer Members { volatile float changing; coherent int seen; };
layout(binding = 1, r32f) coherent uniform image2D picture;
layout(binding = 2) restrict buffer Results { float x; int i; uint plain, copy; };

void main()
{
    x = changing + changing; // count: 2 OpLoad %float
    plain = 1;
    seen = 4;
    i = seen;     // count: 1 OpLoad %int
    copy = plain; // count: 1 OpLoad %uint
    x = imageLoad(picture, ivec2(0)).x + imageLoad(picture, ivec2(0)).x; // count: 2 OpImageRead
}
