#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// flags(right): -V
// flags(wrong): -V -DWRONG
layout(binding = 0) uniform Unnamed {
    layout(offset = 2) float16_t a; // has(right): %Unnamed 0 Offset 2$
    layout(offset = 6) f16vec2 b;   // has(right): %Unnamed 1 Offset 8$
};
layout(location = 0, xfb_offset = 2) out float16_t captured; // has(right): %captured Offset 2$
layout(location = 0, component = 1) out f16vec3 beside;      // has(right): %beside Component 1$
layout(location = 1) out Columns { f16mat3 m; float16_t next; };
layout(location = 5) out float after;
#ifdef WRONG
layout(std140, binding = 1) uniform Named {
    layout(offset = 6) f16vec2 c; // error(wrong): multiple of
};
layout(location = 6, xfb_offset = 7) out float16_t odd; // error(wrong): multiple of
#endif
void main() {}
