#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// flags: -V --half=widen
layout(constant_id = 0) const float16_t gain = 1.0hf; // error: 'gain'
layout(binding = 0) buffer Data { float16_t h; };
void main() { h *= gain; }
