#version 450
// These 256 variables are quick to promote, but their phis would have a value for each of 256 breaks, so they stay.
// flags(speed): -V -O
// flags(size): -V -Os
layout(binding = 0) buffer Data { float x; };

#define SET(i) a[i] = x++; if (x > 1.0) break;
#define SET_4(i) SET(4 * (i)) SET(4 * (i) + 1) SET(4 * (i) + 2) SET(4 * (i) + 3)
#define SET_16(i) SET_4(4 * (i)) SET_4(4 * (i) + 1) SET_4(4 * (i) + 2) SET_4(4 * (i) + 3)
#define SET_64(i) SET_16(4 * (i)) SET_16(4 * (i) + 1) SET_16(4 * (i) + 2) SET_16(4 * (i) + 3)

shared float results[256];

void main()
{
    float a[256]; // lacks: OpPhi
    for (;;) {
        SET_64(0) SET_64(1) SET_64(2) SET_64(3)
    }
    results = a;
}
