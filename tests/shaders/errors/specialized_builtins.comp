#version 450
layout(constant_id = 1) gl_MaxImageUnits;
layout(constant_id = 2) gl_MaxImageUnits;           // error: is already a specialization constant
layout(constant_id = 1) gl_MaxDrawBuffers;          // error: constant_id 1 is already used
layout(constant_id = 3) gl_MaxComputeWorkGroupSize; // error: only a scalar can have a constant_id
layout(constant_id = 4) gl_NumWorkGroups;           // error: only a constant can be given a constant_id

const int samples = gl_MaxSamples;
layout(constant_id = 5) gl_MaxSamples; // warning: only a built-in constant that is not yet used
layout(constant_id = 6) samples;       // warning: only a built-in constant that is not yet used

void main()
{
}
