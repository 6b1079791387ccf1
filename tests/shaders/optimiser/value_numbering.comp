#version 450
// A value is computed once, whatever the order of its operands, and even in different arms.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) uniform Given { float x, y; bool choice; };
layout(binding = 1) buffer Results { float a, b, c; };

void main()
{
    a = sin(x * y); // count: 1 OpFMul // count: 1 Sin
    b = sin(y * x); // count: 2 OpLoad %float
    if (choice)
        c = cos(x); // count: 1 Cos
    else
        a = cos(x);
}
