#version 450
// Buffers, images and references may alias, even across bindings, unless they are restrict.
// Each case has a type of its own, by which its load is counted.
// flags: --target-env vulkan1.2 -O
// flags: --target-env vulkan1.2 -Os
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Reference { vec3 value; };
layout(binding = 0) buffer One { float scalar; vec2 pair; vec3 triple; ivec2 cells[2]; int index; Reference far; };
layout(binding = 1) buffer Other { float another; };
layout(binding = 2) buffer Several { vec4 value; } several[2];
layout(binding = 3) restrict buffer Alone { uint alone; };
layout(binding = 4, r32f) uniform image2D picture;

void main()
{
    scalar = 1.0;
    another = 2.0;
    scalar += 1.0; // count: 1 OpLoad %float

    pair = vec2(1.0);
    imageStore(picture, ivec2(0), vec4(2.0));
    pair += 1.0; // count: 1 OpLoad %v2float

    triple = vec3(1.0);
    far.value = vec3(2.0);
    triple += 1.0; // count: 1 OpLoad %v3float

    several[0].value = vec4(1.0);
    several[1].value = vec4(2.0);
    several[0].value += 1.0; // count: 1 OpLoad %v4float

    cells[0] = ivec2(1);
    cells[index] = ivec2(2);
    cells[0] += 1; // count: 1 OpLoad %v2int

    another = imageLoad(picture, ivec2(0)).x;
    scalar = imageLoad(picture, ivec2(0)).x; // count: 2 OpImageRead

    alone = 1;
    another = 2.0;
    alone += 1; // lacks: OpLoad %uint // has: OpStore .* %uint_2$
}
