#version 450
// Processors and C libraries differ in the NaN that they make. Folding gives one, so a module is the same on all.
layout(binding = 0) buffer Data { uint bits[6]; };
void main()
{
    bits[0] = floatBitsToUint(0.0 / 0.0);                             // stores: 0xFFC00000
    bits[1] = floatBitsToUint(sqrt(-1.0));                            // stores: 0xFFC00000
    bits[2] = floatBitsToUint(asin(2.0));                             // stores: 0xFFC00000
    bits[3] = floatBitsToUint(normalize(vec2(0.0)).x);                // stores: 0xFFC00000
    bits[4] = floatBitsToUint((mat2(0.0) * vec2(1.0 / 0.0)).x);       // stores: 0xFFC00000
    bits[5] = floatBitsToUint(uintBitsToFloat(0x7FC00001u) + 1.0);    // stores: 0xFFC00000
}
