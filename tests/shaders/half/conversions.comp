#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data {
    float16_t h; f16vec3 v; f16mat3x2 m;
    vec3 f; double d; dmat3x2 dm; int8_t i8; uint16_t u16; ivec3 i; uint64_t u64; bool b;
};
void main()
{
    v = f16vec3(f);     // has: OpFConvert %v3half
    h = float16_t(d);   // then: OpLoad %double // then: OpFConvert %half
    d = double(h);      // then: OpFConvert %double // lacks: OpFConvert %float
    h = float16_t(i8);  // then: OpConvertSToF %half
    h = float16_t(u16); // then: OpConvertUToF %half
    h = float16_t(u64); // then: OpConvertUToF %half
    i = ivec3(v);       // then: OpConvertFToS %v3int
    i8 = int8_t(h);     // then: OpConvertFToS %char
    u64 = uint64_t(h);  // then: OpConvertFToU %ulong // lacks: Op[SU]Convert
    h = float16_t(b);   // then: OpSelect %half %[0-9]+ %half_0x1p_0 %half_0x0p_0$
    b = bool(h);        // then: OpFUnordNotEqual %bool %[0-9]+ %half_0x0p_0$
    m = f16mat3x2(dm);  // count: 3 OpFConvert %v2half
}
