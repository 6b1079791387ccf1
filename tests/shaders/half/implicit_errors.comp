#version 450
// flags: -V "-P#extension GL_AMD_gpu_shader_half_float : require"
// flags: -V "-P#extension GL_EXT_shader_explicit_arithmetic_types : require"
layout(binding = 0) buffer Data { float16_t h; float f; bool c; };
void produce(out float result) { result = 1.0; }
void main()
{
    float16_t x = 1; // error: cannot convert int to float16_t
    h = 1.0;         // error: cannot convert float to float16_t
    h += 1.0;        // error: float16_t
    h *= f;          // error: float16_t
    f = h * 2;       // error: float16_t and int
    c = h < 1;       // error: float16_t and int
    f = c ? h : 1;   // error: float16_t and int
    h = h % h;       // error: %
    h = h << 1;      // error: <<
    h = h & h;       // error: &
    h = ~h;          // error: ~
    produce(h);      // error: produce
}
