#version 450
// A variable that is set on only some paths keeps its value on those, and what is defined stays so.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) buffer Data { bool is_set; float x, y; };

void main()
{
    float maybe;
    vec2 pair;
    if (is_set)
        maybe = sin(x); // has: Sin // then: OpPhi %float
    pair.y = 2.0;
    x = maybe;
    y = pair.y; // stores: 0x40000000
}
