#version 310 es
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
float16_t needs_no_default;
mediump float16_t h; // error: precision
highp f16mat2 m;     // error: precision
void main() {}
