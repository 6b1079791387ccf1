#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// flags: -V --half-storage=packed
layout(location = 0) in f16vec4 tint; // error: cannot keep a 16-bit stage variable, which has no words to go through
layout(location = 0) out vec4 colour;
void main() { colour = tint; }
