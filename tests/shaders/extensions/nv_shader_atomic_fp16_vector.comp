#version 450
// extension: GL_NV_shader_atomic_fp16_vector
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Data { f16vec2 sum; };

void main()
{
    atomicAdd(sum, f16vec2(1)); // has: OpAtomicFAddEXT %v2half // has: OpCapability AtomicFloat16VectorNV$
}
