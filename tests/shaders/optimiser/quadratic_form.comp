#version 450
// In SSA form each of these 1,024 variables would have a phi with a value for each of 2,048 breaks, so they stay.
// flags: -V -O
layout(binding = 0) buffer Data { float x; };

#define SET(a, i) a[i] = x++; if (x > 1.0) break; x++; if (x > 2.0) break;
#define SET_4(a, i) SET(a, 4 * (i)) SET(a, 4 * (i) + 1) SET(a, 4 * (i) + 2) SET(a, 4 * (i) + 3)
#define SET_16(a, i) SET_4(a, 4 * (i)) SET_4(a, 4 * (i) + 1) SET_4(a, 4 * (i) + 2) SET_4(a, 4 * (i) + 3)
#define SET_64(a, i) SET_16(a, 4 * (i)) SET_16(a, 4 * (i) + 1) SET_16(a, 4 * (i) + 2) SET_16(a, 4 * (i) + 3)
#define SET_ALL(a) SET_64(a, 0) SET_64(a, 1) SET_64(a, 2) SET_64(a, 3)

shared float results[4][256];

void main()
{
    float a[256], b[256], c[256], d[256]; // has: %a = OpVariable
    for (;;) {
        SET_ALL(a) SET_ALL(b) SET_ALL(c) SET_ALL(d)
    }
    results = float[][](a, b, c, d);
}
