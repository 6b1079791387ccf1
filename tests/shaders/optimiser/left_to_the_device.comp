#version 450
// What a device may compute in another way is not folded.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) buffer Results { int a, b, c, d, e, f; uint u; float x, y, z; };

void main()
{
    int zero = 0, seven = 7, least = -2147483647 - 1, wide = 32;
    float huge = 1e30, tiny = 1e-20, negative = -2.0;

    a = seven / zero;                      // has: OpSDiv %int %int_7 %int_0
    b = least / -1;                        // has: OpSDiv %int %int_n2147483648 %int_n1
    c = -seven % 3;                        // has: OpSMod %int %int_n7 %int_3
    d = seven << wide;                     // has: OpShiftLeftLogical %int %int_7 %int_32
    e = bitfieldExtract(seven, seven, 30); // has: OpBitFieldSExtract
    f = int(huge);                         // has: OpConvertFToS
    u = uint(negative);                    // has: OpConvertFToU
    x = huge * huge;
    y = tiny * tiny;        // count: 2 OpFMul
    z = pow(negative, 2.0); // has: Pow
}
