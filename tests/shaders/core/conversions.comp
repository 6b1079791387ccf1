#version 450
layout(binding = 0) buffer Data { int i; uint u; float f; double d; ivec2 iv; dvec2 dv; mat2 m; dmat2 dm; };
void main()
{
    u = i;            // has: OpBitcast %uint
    f = i;            // then: OpConvertSToF %float
    f = u;            // then: OpConvertUToF %float
    d = f;            // then: OpFConvert %double
    dv = iv;          // then: OpConvertSToF %v2double
    dm = m;           // then: OpFConvert %v2double
    i = int(f);       // then: OpConvertFToS %int
    u = uint(d);      // then: OpConvertFToU %uint
    bool b = bool(f); // then: OpFUnordNotEqual %bool %[0-9]+ %float_0$
    f = float(b);     // then: OpSelect %float %[0-9]+ %float_1 %float_0$
    b = bool(i);      // then: OpINotEqual
    u = uint(b);      // then: OpSelect %uint %[0-9]+ %uint_1 %uint_0$
}
// has: OpCapability Float64
