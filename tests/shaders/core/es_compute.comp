#version 320 es
layout(local_size_x = 4) in;
layout(binding = 0, r32ui) uniform highp uimage2D counts;
layout(binding = 1) buffer Data { mediump float values[]; }; // has: %Data 0 RelaxedPrecision
void main()
{
    values[gl_LocalInvocationIndex] = float(imageAtomicAdd(counts, ivec2(0), 1u)); // has: OpAtomicIAdd
}
// has: OpSource ESSL 320
