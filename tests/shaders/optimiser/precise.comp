#version 450
// A precise operation keeps its decoration through inlining. It is not folded, nor shared with one that is not precise.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) uniform Given { float x, y; };
layout(binding = 1) buffer Results { float a, b, c; };

float product(float p, float q)
{
    precise float result = p * q;
    return result;
}

void main()
{
    a = x * y;
    b = product(x, y); // count: 2 OpFMul

    float one = 1.0, three = 3.0;
    precise float third = one / three; // has: OpFDiv %float %float_1 %float_3 // count: 2 NoContraction
    c = third;
}
