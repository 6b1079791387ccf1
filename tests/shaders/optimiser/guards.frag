#version 450
// No load, image access or integer division leaves its guard, however small the selection is.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) readonly buffer Data { int values[]; };
layout(binding = 1) uniform isampler2D picture;
layout(location = 0) flat in ivec2 given;
layout(location = 0) out ivec4 result;

void main()
{
    ivec2 place = given;
    int i = place.x, n = place.y, a = 0, b = 0, c = 0, d = 0;
    if (i < n)
        a = values[i];
    if (n != 0)
        b = i / n;
    if (n != 0)
        c = i % n;
    if (i > 0)
        d = texelFetch(picture, place, 0).x;
    result = ivec4(a, b, c, d); // count: 4 OpSelectionMerge // lacks: OpSelect %
}
