#version 450
// extension: GL_EXT_scalar_block_layout
layout(binding = 0, scalar) buffer Data { float first; vec3 points[2]; }; // has: %Data 1 Offset 4$ // has: ArrayStride 12$

void main()
{
}
