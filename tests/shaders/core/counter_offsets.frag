#version 450
// flags: -G
// A counter that names no offset follows the last one of its binding (GLSL 4.4.6).
layout(binding = 0) uniform atomic_uint first;            // has: OpDecorate %first Offset 0$
layout(binding = 0) uniform atomic_uint pair[2];          // has: OpDecorate %pair Offset 4$
layout(binding = 0) uniform atomic_uint third;            // has: OpDecorate %third Offset 12$
layout(binding = 0, offset = 32) uniform atomic_uint;
layout(binding = 0) uniform atomic_uint moved;            // has: OpDecorate %moved Offset 32$

void main()
{
}
