#version 450
// extension: GL_EXT_shader_atomic_float2
// without: needs #extension
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Data { float16_t least; };

void main()
{
    atomicMin(least, 1.0hf); // has: OpAtomicFMinEXT %half // has: OpCapability AtomicFloat16MinMaxEXT$
}
