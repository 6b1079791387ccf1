#version 450
// A load takes the value of an earlier store or load, past stores to other members and other variables.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) buffer Data { float a, b, c, d; int i, j, k; };
shared float one, other;

void main()
{
    a = 1.0; // stores: 0x3F800000
    b = 2.0; // stores: 0x40000000
    c = a;   // stores: 0x3F800000

    one = 4.0;   // stores: 0x40800000
    other = 8.0; // stores: 0x41000000
    d = one;     // stores: 0x40800000 // lacks: OpLoad %float

    j = i;
    k = i; // count: 1 OpLoad %int
}
