#version 450
// Two arms that guard the same load or division each keep their own.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) uniform Given { int mode, i, n; float table[4]; };
layout(binding = 1) buffer Results { float x, y; int a, b; };

void main()
{
    int top = i, bottom = n;
    switch (mode) {
    case 0:
        x = table[top]; // count: 2 OpLoad %float
        a = top / bottom; // count: 2 OpSDiv
        break;
    case 1:
        y = table[top];
        b = top / bottom;
        break;
    }
}
