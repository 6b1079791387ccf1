#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// flags(on): -V
// flags(off): -V -Wno-half-range
layout(binding = 0) buffer Data { float16_t h; f16vec2 v; f16mat2 m; float f; };
const float TINY = 1e-37;
#define T float16_t
void main()
{
    h = max(h, T(TINY));                   // warning(on): 1.0e-37 is too small for float16_t, and becomes zero here
    h = float16_t(-100000);                // warning(on): -100000.0 is too large for float16_t, and overflows here
    h = float16_t(1e300lf);                // warning(on): 1.0e300 is too large
    v = f16vec2(1.0, 1e-9);                // warning(on): too small
    v = f16vec2(vec2(1.0, 7e4));           // warning(on): too large
    h = 0.0001hf * 0.0001hf;               // warning(on): too small
    h = 60000.0hf + 60000.0hf;             // warning(on): too large
    h = exp(12.0hf);                       // warning(on): too large
    h = dot(f16vec2(200), f16vec2(200));   // warning(on): 80000.0 is too large
    m = f16mat2(300) * f16mat2(300);       // warning(on): too large

    // Only the step that leaves the range is named.
    h = 300.0hf * 300.0hf                  // warning(on): too large
        * 2.0hf;

    // These are zero or infinite in any type, or fit.
    h = 1.0hf - 1.0hf;
    h = float16_t(0.0) * 5.0hf;
    h = floor(0.25hf);
    h = float16_t(uintBitsToFloat(0x7F800000u));
    h = float16_t(65519.0) + float16_t(6e-8);
    f = 1e-30 * 1e-7;
}
