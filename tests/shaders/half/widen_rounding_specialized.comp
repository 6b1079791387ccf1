#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// OpQuantizeToF16 rounds as the device likes, so a chosen rounding is done at run time.
// flags(any): -V --half=widen
// flags(zero): -V --half=widen --half-rounding=zero
// has(any): OpSpecConstantOp %float QuantizeToF16
// lacks(zero): QuantizeToF16|PackHalf2x16 // has(zero): OpExtInst %float %[0-9]+ Trunc
layout(constant_id = 0) const float scale = 0.3;
const float16_t narrow = float16_t(scale);
const float wide[2] = float[](float(narrow), 1.0);
layout(binding = 0) buffer Data { float f; int i; };
void main()
{
    f = wide[i] + float[](float(float16_t(scale)), 2.0)[i];
}
