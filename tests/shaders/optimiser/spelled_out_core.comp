#version 450
// The optimiser has rules for OpIAdd, and nothing checks the operands of an intrinsic. So the module stays as it is.
// flags: -V -O
#extension GL_EXT_spirv_intrinsics : require
layout(binding = 0) buffer Data { uint x; };

spirv_instruction(id = 128) uint add(uint a, uint b);

void main()
{
    uint sum = add(1u, 2u); // has: OpIAdd %uint %uint_1 %uint_2
    x = sum;                // has: OpLoad %uint %sum
}
