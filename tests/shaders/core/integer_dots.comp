#version 450
// flags: --target-env vulkan1.3
#extension GL_EXT_integer_dot_product : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { i8vec4 bytes; uvec2 words; int n; uint u; };

void main()
{
    n = dotEXT(bytes, bytes); // has: OpSDot %int // has: OpCapability DotProductInput4x8Bit$
    u = dotEXT(words, words); // has: OpUDot %uint // has: OpCapability DotProductInputAll$
}
