#version 450
// extension: GL_ARB_gpu_shader_int64
// extension: GL_EXT_shader_explicit_arithmetic_types_int64
layout(binding = 0) buffer Data { int64_t n; };

void main()
{
    n >>= 33l; // has: OpShiftRightArithmetic %long // has: OpCapability Int64$
}
