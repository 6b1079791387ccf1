#version 450
flat float unattached;                            // warning: 'flat' means nothing without 'in' or 'out'
layout(location = 0) flat in float a;             // error: 'flat' cannot qualify this input
layout(location = 1) flat flat out float b;       // error: 'flat' is repeated
layout(location = 2) out uniform float c;         // error: 'uniform' cannot be combined with 'out'
layout(location = 3) flat out Flat { float d; };  // error: 'flat' cannot qualify a block, but only its members
layout(binding = 0) readonly uniform sampler2D e; // error: 'readonly' cannot qualify a uniform that is not an image
struct S { flat float f; };                       // error: 'flat' cannot qualify a struct's member
flat float result();                              // error: 'flat' cannot qualify a function's result
void takes(uniform float g);                      // error: a parameter cannot be 'uniform'
const in float h;                                 // error: 'const in' cannot qualify this input
flat out;                                         // error: 'flat' cannot qualify a declaration without a name
highp;                                            // error: qualifiers alone declare nothing here
layout(location = 4) out float i;
highp i; // error: 'i' can only be declared again as invariant or precise
precision flat float;                                           // error: expected lowp, mediump or highp
layout(binding = 1) uniform U { layout(binding = 2) float j; };
// error at -1: 'binding' cannot qualify this uniform block's member
layout(location = 5) uniform; // error: 'location' cannot qualify this uniform declaration without a name

void main()
{
    uniform float k;              // error: a local variable cannot be qualified 'uniform'
    layout(location = 0) float l; // error: 'location' cannot qualify this variable
    // error at -1: a local variable cannot be qualified 'layout'
}
