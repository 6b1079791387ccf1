#version 450
// flags: -G
// extension: GL_ARB_shader_atomic_counter_ops
layout(binding = 0) uniform atomic_uint hits;

void main()
{
    atomicCounterMaxARB(hits, 4u); // has: OpAtomicUMax // has: OpCapability AtomicStorageOps$
}
