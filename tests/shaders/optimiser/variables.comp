#version 450
// Private and local variables become values, with structs and arrays split into their parts.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) buffer Data { float x, y; int i; };
struct Pair { float low, high[2]; };
float total; // lacks: OpVariable .* Private

void add(float a) { total += a; }

void main()
{
    Pair pair; // lacks: %Pair
    pair.low = x;
    pair.high[1] = y;

    total = pair.low;
    while (total < 100.0) // has: OpPhi %float
        add(pair.high[1]);

    // An array with an index that is not known stays in memory.
    float table[3] = float[](total, x, y); // count: 1 OpVariable .* Function // has: %table = OpVariable
    x = table[i];
}
