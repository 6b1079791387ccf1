#version 330
// flags: -G
// extension: GL_ARB_shader_atomic_counters
layout(binding = 0) uniform atomic_uint count; // has: OpDecorate %count Binding 0$

void main()
{
    if (gl_MaxFragmentAtomicCounters > 0)
        atomicCounterIncrement(count);
}
