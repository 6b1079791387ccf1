#version 450
// A small selection becomes a select, unless it asks to stay a branch.
// flags: -V -O
// flags: -V -Os
#extension GL_EXT_control_flow_attributes : require
layout(location = 0) in vec4 given;
layout(location = 0) out float shade;

void main()
{
    float a = given.x, b = given.y, c = given.z;
    if (a < b)
        a = b + c; // count: 1 OpSelect %float
    [[dont_flatten]] if (a < c)
        a = b - c; // count: 1 OpSelectionMerge // has: OpSelectionMerge .* DontFlatten
    shade = a;
}
