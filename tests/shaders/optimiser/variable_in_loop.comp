#version 450
// What an inlined function leaves in an array, or in a variable of its caller, is seen by the loop's next trip.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) buffer Data { int i, j; float x; };
float counts[4], sum;

void count(inout float last)
{
    counts[j] += 1.0;
    sum += last;
    last = sin(last);
}

void main()
{
    float last = 2.0;
    sum = 5.0;
    counts[i & 3] = 7.0;
    while (counts[i & 3] < x) // count: 2 OpPhi %float // lacks: OpFOrdLessThan %bool %float_7
        count(last);          // has: Sin %[0-9]+$
    x = sum;
}
