#version 460
// flags: -V -R --amb --aml
// Counters lie where OpenGL puts them, and a uniform keeps its offset and its order.
struct Surface { sampler2D picture; float scale; };
uniform Surface surface;                  // has: OpDecorate %surface_picture Binding 0$
layout(offset = 32, row_major) uniform mat2 turn;
// has: OpMemberDecorate %gl_DefaultUniformBlock 1 Offset 32$ // has: OpMemberDecorate %gl_DefaultUniformBlock 1 RowMajor

layout(binding = 0, offset = 8) uniform atomic_uint third; // has: %gl_AtomicCounterBlock_0 0 Offset 8$
layout(binding = 0, offset = 0) uniform atomic_uint first; // has: %gl_AtomicCounterBlock_0 1 Offset 0$
layout(binding = 0) uniform atomic_uint second;            // has: %gl_AtomicCounterBlock_0 2 Offset 4$
out vec4 color;

void main()
{
    uint count = atomicCounter(first) + atomicCounter(second) + atomicCounter(third);
    color = texture(surface.picture, turn * vec2(surface.scale)) * count;
}
