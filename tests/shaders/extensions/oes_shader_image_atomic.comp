#version 310 es
// extension: GL_OES_shader_image_atomic
layout(binding = 0, r32ui) uniform highp uimage2D counts;

void main()
{
    imageAtomicAdd(counts, ivec2(0), 1u); // has: OpImageTexelPointer // has: OpAtomicIAdd
}
