#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Data { float16_t h; f16vec3 v; bool b; };
float16_t give() { return 0.75; } // error: cannot convert // note: write 0.75hf
void main()
{
    h = h * 0.5;            // error: cannot convert float to float16_t // note: write 0.5hf
    v = 0.25 * v + v;       // error: cannot convert vec3 to f16vec3 // note: write 0.25hf
    h *= 1.5;               // error: float16_t // note: write 1.5hf
    h = h * 2;              // error: float16_t and int // note: write 2.0hf
    b = h < 1;              // error: float16_t and int // note: write 1.0hf
    h = b ? h : 0;          // error: float16_t and int // note: write 0.0hf
    float16_t x = 0.1;      // error: cannot convert // note: write 0.1hf
    h = max(h, 0.0);        // error: ambiguous // note: write 0.0hf
}
