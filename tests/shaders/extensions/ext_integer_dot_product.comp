#version 450
// extension: GL_EXT_integer_dot_product
layout(binding = 0) buffer Data { int a, b; };

void main()
{
    a = dotPacked4x8EXT(a, b); // has: OpSDot %int .* PackedVectorFormat4x8Bit$ // has: OpCapability DotProductInput4x8BitPacked$
}
