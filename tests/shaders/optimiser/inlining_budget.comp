#version 450
// Inlining all of these calls would make a million copies, so some stay.
// flags: -V -O
layout(binding = 0) buffer Data { float x; };

#define FOUR_TIMES(outer, inner) void outer() { inner(); inner(); inner(); inner(); }
void f0() { x = sin(x); }
FOUR_TIMES(f1, f0) FOUR_TIMES(f2, f1) FOUR_TIMES(f3, f2) FOUR_TIMES(f4, f3) FOUR_TIMES(f5, f4)
FOUR_TIMES(f6, f5) FOUR_TIMES(f7, f6) FOUR_TIMES(f8, f7) FOUR_TIMES(f9, f8) FOUR_TIMES(f10, f9)

void main()
{
    f10(); // has: OpFunctionCall // lacks: ^%f10.* = OpFunction
}
