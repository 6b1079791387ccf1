#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Data { float16_t h; f16vec3 v; int i; };
float16_t scale(float16_t x, int times) { return x; }
void main()
{
    h = (h * 0.5 + 0.25) / 3.0; // error: cannot convert // note: write 0.5hf // note: 0.25hf // note: 3.0hf
    h = h * (1.0 / 8.0);        // error: cannot convert // note: write 1.0hf // note: write 8.0hf
    h = h + 1e-37;              // error: cannot convert // note: this literal is float, and is too small for a half
    h = h * 100000;             // error: float16_t and int // note: this literal is int, and is too large for a half
    h = h * 1.00048828124;      // error: cannot convert // note: write 1.00048828124hf
    h = h * 0.1f;               // error: cannot convert // note: write 0.1hf

    // Checking goes on as if each fix were made.
    h = h * 2                   // error: float16_t and int // note: write 2.0hf
        + 1;                    // error: float16_t and int // note: write 1.0hf
    v = clamp(                  // error: ambiguous
        v * 2,                  // error: f16vec3 and int // note: write 2.0hf
        0.0, 4.0);              // note: write 0.0hf // note: write 4.0hf
    h = scale(0.5, 3)           // error: scale(float, int) // note: write 0.5hf
        - 7;                    // error: float16_t and int // note: write 7.0hf
    i = int(h * 2)              // error: float16_t and int // note: write 2.0hf
        + 1;
}
