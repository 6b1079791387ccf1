#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// flags(off): -V
// flags(on): -V -Whalf-promotion
layout(binding = 0) buffer Data { float16_t h; f16vec2 v; float f; vec2 w; double d; };
void main()
{
    f = h * 2.0;        // warning(on): float16_t becomes float here
    w += v;             // warning(on): f16vec2 becomes vec2 here
    f = pow(h, f);      // warning(on): float16_t becomes float here
    d = max(h, 0);      // warning(on): float16_t becomes double here
    h = float16_t(h + f); // warning(on): float16_t becomes float here
    f = float(h) * 2.0;
    w = vec2(h, h * 2.0hf);
}
