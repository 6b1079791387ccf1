#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// The calls that these flags add, to round or to check, may come between the stores of a word's two halves.
// flags: -V --half-storage=packed --half=emulate
// flags: -V --half-storage=packed --half-check
// flags: -V --half-storage=packed --half=widen --half-rounding=zero
layout(binding = 0) buffer Data { float x, y; float16_t low, high; };

void main()
{
    low = float16_t(x);
    high = float16_t(y) * 2.0hf; // has: OpFunctionCall // lacks: 16BitAccess
}
