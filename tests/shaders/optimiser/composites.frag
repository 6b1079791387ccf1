#version 450
// Chains of extracts, inserts, shuffles and constructors become at most one instruction.
// flags: -V -O
// flags: -V -Os
layout(location = 0) in vec4 given;
layout(location = 0) out vec4 reversed;
layout(location = 1) out vec4 same;
layout(location = 2) out float part;

void main()
{
    vec4 whole = given, v;
    v.x = whole.w;
    v.yz = whole.zy;
    v.w = whole.x;
    reversed = v; // count: 1 OpVectorShuffle // has: OpVectorShuffle .* 3 2 1 0$

    same = vec4(v.wz, v.y, v.x);                // lacks: OpCompositeConstruct|OpCompositeInsert
    part = mat2(v.xy, vec2(5.0, whole.x))[1].x; // stores: 0x40A00000 // lacks: OpCompositeExtract
}
