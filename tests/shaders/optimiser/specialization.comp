#version 450
// A specialization constant is never its default.
// flags: -V -O
// flags: -V -Os
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x_id = 0) in; // has: SpecId 0
layout(constant_id = 1) const bool is_on = false;
layout(constant_id = 2) const int trips = 1;
layout(constant_id = 3) const float scale = 1.0;
layout(binding = 0) buffer Data { float x; uint width; };

void main()
{
    if (is_on) // has: OpBranchConditional %is_on
        x = sin(x);
    [[unroll]] for (int i = 0; i < trips; i++) // has: OpSLessThan %bool %[0-9]+ %trips
        x *= scale;                            // has: OpFMul .*%scale

    uvec3 size = gl_WorkGroupSize;
    width = size.x * 3; // has: OpIMul
}
