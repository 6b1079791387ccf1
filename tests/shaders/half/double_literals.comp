#version 450
// flags(on): -V
// flags(off): -V -Wno-double-literal
#define PI 3.14159265358979323846
const float FLOAT_PI = PI;
const float EXACT = 0.25;
void take(double x) {}
void main()
{
    // Unsuffixed literals alone are worked in double where they become one.
    double d = 0.1;                  // stores: 0x3FB999999999999A
    d = 2 * PI;                      // stores: 0x401921FB54442D18
    d = -double(1.0 / 3.0);          // stores: 0xBFD5555555555555
    d = sqrt(2.0);                   // stores: 0x3FF6A09E667F3BCD
    d = 0.1 + 0.2 > 0.3 ? 1.0 : 2.0; // stores: 0x3FF0000000000000
    d = 16777217 * 1.0;              // stores: 0x4170000010000000
    d = 1e300;                       // stores: 0x7E37E43C8800759C
    d = 1e-60 * 1e60;                // stores: 0x3FEFFFFFFFFFFFFF
    d = (0.7).xx.y;                  // stores: 0x3FE6666666666666
    d = uintBitsToFloat(0x3DCCCCCD); // stores: 0x3FB99999A0000000

    // A suffix, a constructor or a variable makes a float.
    d = 0.1f;                        // stores: 0x3FB99999A0000000
    d = float(0.1);                  // stores: 0x3FB99999A0000000
    d = FLOAT_PI;                    // stores: 0x400921FB60000000 // warning(on): lost digits before it became a double
    d = 2.0 * FLOAT_PI;              // stores: 0x401921FB60000000 // warning(on): lost digits before it became a double
    d = EXACT;                       // stores: 0x3FD0000000000000
    float f = 2.0 * PI;              // stores: 0x40C90FDB
    f = 1e300;                       // stores: 0x7F800000 // warning: 1e300 is too large for float
    d = 1e400;                       // warning: 1e400 is too large for float
    dvec2 v = vec2(0.7);             // warning(on): lost digits before it became a double
    v = dvec2(0.5, 0.7);             // has: OpConstantComposite %v2double %double_0_5 %double_0_69999999999999996$
    take(1e-3);                      // has: OpFunctionCall .* %double_0_001$
}
