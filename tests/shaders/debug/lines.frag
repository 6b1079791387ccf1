#version 450
// flags(source): -V -g
// flags(stripped): -V -g0
// has(source): OpString "lines.frag" // has(source): OpSource GLSL 450 %[0-9]+ "
// lacks(stripped): ^Op(Name|MemberName|Line|String)
layout(location = 0) in float shade;
layout(location = 0) out vec4 colour;

void main()
{
    float root = sqrt(shade); // has(source): ^OpLine %[0-9]+ 11  // then(source): Sqrt
    colour = vec4(root);      // then(source): ^OpLine %[0-9]+ 12  // then(source): ^OpStore %colour
}
