#version 450
// Identities that hold for every operand.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) readonly restrict buffer Given { int i, j; float x; };
layout(binding = 1) restrict buffer Results { int a, b, c, d; float p, q, r; };

void main()
{
    int zero = 0, one = 1;
    float unit = 1.0;

    a = (i * one + zero) | zero; // lacks: OpIMul|OpBitwiseOr
    b = (i + j) - j;             // lacks: OpISub
    c = (i + 3) + 4;             // count: 1 OpIAdd // has: OpIAdd %int %[0-9]+ %int_7$
    d = i ^ i;                   // stores: 0
    p = x * unit;                // count: 1 OpFMul
    q = x / 4.0;                 // has: OpFMul %float %[0-9]+ %float_0_25$ // lacks: OpFDiv
    r = -(-x);                   // lacks: OpFNegate
}
