#version 450
// A module that only stores narrow numbers may have no constant of their types, so their conversions are not folded.
// flags: --target-env vulkan1.2 -O
// flags: --target-env vulkan1.2 -Os
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer Data { float16_t real; f16vec2 pair; uint16_t whole; uint8_t small; float wide; };

void main()
{
    float x = 1.5;
    uint n = 3;
    real = float16_t(x); // has: OpFConvert %half %float_1_5
    pair = f16vec2(vec2(x));
    whole = uint16_t(n); // has: OpUConvert %ushort %uint_3
    small = uint8_t(n);  // has: OpUConvert %uchar %uint_3
    wide = float(real);  // lacks: OpCapability (Float16|Int16|Int8)$ // lacks: Op(Constant|Undef).* %(v2)?half
}
