#version 450
// extension: GL_EXT_shader_atomic_float
layout(binding = 0) buffer Data { float sum; };

void main()
{
    atomicAdd(sum, 1.0); // has: OpAtomicFAddEXT %float // has: OpCapability AtomicFloat32AddEXT$
}
