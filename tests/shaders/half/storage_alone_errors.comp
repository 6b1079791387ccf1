#version 450
#extension GL_EXT_shader_16bit_storage : require
struct Item { float16_t h; };
layout(binding = 0) buffer Data { float16_t h, a[2], c[2]; f16vec4 v; Item one, other; float f; int i; bool b; };
shared float16_t kept;    // error: GL_EXT_shader_explicit_arithmetic_types_float16
void take(float16_t x) {} // error: GL_EXT_shader_explicit_arithmetic_types_float16
void main()
{
    float16_t local; // error: GL_EXT_shader_explicit_arithmetic_types_float16
    h = h * h;       // error: GL_EXT_shader_explicit_arithmetic_types_float16
    h = -h;          // error: GL_EXT_shader_explicit_arithmetic_types_float16
    h++;             // error: GL_EXT_shader_explicit_arithmetic_types_float16
    b = h < h;       // error: GL_EXT_shader_explicit_arithmetic_types_float16
    h = 1.0hf;       // error: GL_EXT_shader_explicit_arithmetic_types_float16
    f = h;           // error: GL_EXT_shader_explicit_arithmetic_types_float16
    f = h * 2.0;     // error: GL_EXT_shader_explicit_arithmetic_types_float16
    h = abs(h);      // error: GL_EXT_shader_explicit_arithmetic_types_float16
    v.xy = v.zw;     // error: GL_EXT_shader_explicit_arithmetic_types_float16 // error: GL_EXT_shader_explicit
    h = v[i];        // error: GL_EXT_shader_explicit_arithmetic_types_float16
    i = int(h);      // error: GL_EXT_shader_explicit_arithmetic_types_float16
    b = bool(h);     // error: GL_EXT_shader_explicit_arithmetic_types_float16
    v = f16vec4(f, f, f, f); // error: GL_EXT_shader_explicit_arithmetic_types_float16
    one = other;     // error: GL_EXT_shader_explicit_arithmetic_types_float16
    a = c;           // error: GL_EXT_shader_explicit_arithmetic_types_float16
    f16mat2 m;       // error: GL_EXT_shader_explicit_arithmetic_types_float16
}
