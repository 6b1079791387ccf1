#version 450
// Names stay, as they do with glslang. cli/drop_in.sh has what glslc does.
// flags(named): -V -Os
// flags(stripped): -V -Os -g0
layout(binding = 0) uniform Block { float member; }; // has(named): OpMemberName %Block 0 "member"
layout(location = 0) out float color;                // has(named): OpName %color "color"

void main()
{
    color = member; // has(named): OpSource GLSL 450 // lacks(stripped): OpName|OpMemberName|OpSource
}
