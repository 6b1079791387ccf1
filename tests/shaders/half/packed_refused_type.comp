#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// extension: GL_EXT_bfloat16
// flags: -V --half-storage=packed
layout(binding = 0) buffer Data { bfloat16_t b; float f; };
void main() { f = float(b); } // error: --half-storage=packed cannot read a value of this type
