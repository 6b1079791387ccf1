#version 450
layout(binding = 0, size1x16) uniform image2D halves;  // has: OpTypeImage %float .* R16f$
layout(binding = 1, size1x8) uniform iimage2D bytes;   // has: OpTypeImage %int .* R8i$
layout(binding = 2, size2x32) uniform uimage2D pairs;  // has: OpTypeImage %uint .* Rg32ui$
layout(binding = 3, size1x32) uniform uimage2D counts; // has: OpTypeImage %uint .* R32ui$

void main()
{
    imageAtomicAdd(counts, ivec2(0), 1u);
}
