#version 450
// flags: -G --aml -uchosen:0
struct Pair { float a; vec2 b[2]; };
uniform Pair chosen; // has: %chosen Location 0$
uniform float after; // The struct takes three locations. // has: %after Location 3$
layout(location = 0) out float result;

void main()
{
    result = chosen.a + after;
}
