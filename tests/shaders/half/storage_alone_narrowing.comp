#version 450
// extension: GL_EXT_shader_16bit_storage
// A value that goes straight from a wide type into storage is narrowed once, and never widened again.
// lacks: OpCapability (Float16|Int16) // lacks: OpFConvert %v2float // lacks: OpSConvert %int
layout(binding = 0) buffer Data { f16vec2 a; vec2 f; int i; int16_t s; };

void main()
{
    a = f16vec2(f); // has: OpFConvert %v2half
    s = int16_t(i); // then: OpSConvert %short
}
