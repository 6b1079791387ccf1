#version 450
// This is OpFunctionCall. The module is invalid, as the shader asks, and the optimiser must not take x for a function.
// flags: -V -O
// invalid: is not a function
#extension GL_EXT_spirv_intrinsics : require
layout(binding = 0) buffer Data { uint x; };

spirv_instruction(id = 57) uint call(uint callee);

void main()
{
    x = call(x);
}
