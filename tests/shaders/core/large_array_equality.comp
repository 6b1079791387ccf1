#version 450
// Large arrays are compared in a loop, whose size does not depend on theirs.
// count: 2 OpFOrdEqual|OpFUnordNotEqual // count: 2 OpLoopMerge
struct Wrapper { float values[1000]; };
shared float a[1000], b[1000];
shared Wrapper c, d;
layout(binding = 0) buffer Data { bool same; };
void main()
{
    same = a == b || c != d;
}
