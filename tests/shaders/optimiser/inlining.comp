#version 450
// For speed every call is inlined. For size, a long function that is called several times stays.
// flags(speed): -V -O
// flags(size): -V -Os
layout(binding = 0) buffer Data { float x, y, z, w; };

float once(float a) { return a * a; } // lacks: ^%once.* = OpFunction

float wave(float a)
{
    for (int i = 0; i < 3; i++)
        a = sin(a) * cos(a + w) + exp(a - w) * tan(a * w) + sqrt(a / w);
    return a;
}

void main()
{
    x = wave(once(x)); // lacks(speed): OpFunctionCall // count(speed): 3 Sqrt
    y = wave(y);       // count(size): 3 OpFunctionCall // count(size): 1 Sqrt
    z = wave(z);
}
