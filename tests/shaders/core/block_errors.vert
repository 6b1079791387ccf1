#version 450
uniform float loose;                                              // error: must be in a block
layout(std140, binding = 0) uniform A { layout(offset = 2) float a; }; // error: multiple of 4
layout(binding = 1) uniform B { vec4 b; layout(offset = 8) float c; }; // error: overlaps
layout(binding = 2) uniform C { sampler2D s; };                   // error: sampler2D
layout(binding = 4) uniform E { layout(align = 12) float e; };    // error: power of two
layout(binding = 5) uniform F { float f; int f; } named;          // error: already has a member
layout(push_constant, binding = 6) uniform G { float g; };        // error: binding
layout(banana, binding = 3) uniform H { float h; };                            // error: not a layout qualifier
layout(location = 0) in I { float i; };                           // error: 'in' blocks
layout(binding = 7) readonly buffer J { int j; writeonly int k; };
void main()
{
    j = 1;     // error: readonly
    int n = k; // error: writeonly
}
