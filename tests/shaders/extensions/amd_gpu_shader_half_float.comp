#version 450
// extension: GL_AMD_gpu_shader_half_float
// extension: GL_EXT_shader_explicit_arithmetic_types
// extension: GL_EXT_shader_explicit_arithmetic_types_float16
layout(binding = 0) buffer Data { f16vec2 pair; };

void main()
{
    pair *= 0.5hf; // has: OpCapability Float16$ // has: OpVectorTimesScalar %v2half
}
