#version 450
// extension: GL_EXT_shader_atomic_int64
// extension: GL_NV_shader_atomic_int64
#extension GL_ARB_gpu_shader_int64 : require
layout(binding = 0) buffer Data { int64_t least; };

void main()
{
    atomicMin(least, 1l); // has: OpAtomicSMin %long // has: OpCapability Int64Atomics$
}
