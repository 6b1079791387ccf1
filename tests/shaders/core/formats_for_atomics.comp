#version 450
// flags: -V --no-storage-format
// An atomic needs its image's format, so that one is kept.
layout(binding = 0, r32ui) uniform uimage2D counts; // has: OpTypeImage %uint 2D 0 0 0 2 R32ui$
layout(binding = 1, rgba8) uniform image2D picture; // has: OpTypeImage %float 2D 0 0 0 2 Unknown$

void main()
{
    imageStore(picture, ivec2(0), vec4(imageAtomicAdd(counts, ivec2(0), 1u)));
}
