#version 330
// flags: -G
// extension: GL_ARB_shader_atomic_counters
#extension GL_ARB_shading_language_420pack : require
layout(binding = 0) uniform atomic_uint hits;

void main()
{
    atomicCounterIncrement(hits); // has: OpAtomicIIncrement
}
