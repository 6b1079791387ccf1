#version 450
// Under a mode that controls rounding or subnormals, the device does the arithmetic.
// flags(plain): --target-env vulkan1.2 -O
// flags(zero): --target-env vulkan1.2 -O --half-rounding=zero
// flags(flush): --target-env vulkan1.2 -O --half-denormals=flush
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Data { float16_t a, b; };

void main()
{
    float16_t third = 0.333hf, one = 1.0hf;
    a = third * third; // count(zero): 2 OpFMul // count(flush): 2 OpFMul // lacks(plain): OpFMul
    b *= one;
}
