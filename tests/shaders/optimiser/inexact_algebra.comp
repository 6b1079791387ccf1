#version 450
// None of these is an identity for every float, given infinities, NaNs, the sign of zero and rounding.
// flags: -V -O
// flags: -V -Os
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) uniform Given { float x; };
layout(binding = 1) buffer Results { float a, b, c, d, e, f, g; bool same; };

void main()
{
    a = x * 0.0;             // has: OpFMul %float %[0-9]+ %float_0$
    b = x + 0.0;             // has: OpFAdd %float %[0-9]+ %float_0$
    c = x - x;               // has: OpFSub
    d = (x + 1.0) + 2.0;     // has: OpFAdd %float %[0-9]+ %float_1$ // has: OpFAdd %float %[0-9]+ %float_2$
    e = (x * 3.0) * 5.0;     // has: OpFMul %float %[0-9]+ %float_3$ // has: OpFMul %float %[0-9]+ %float_5$
    f = x / 3.0;             // has: OpFDiv %float %[0-9]+ %float_3$
    g = float(float16_t(x)); // count: 2 OpFConvert
    same = x == x;           // has: OpFOrdEqual
    if (!(x < 7.0))          // lacks: OpFOrdGreaterThanEqual
        a = 0.0;
}
