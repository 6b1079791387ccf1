#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Data { float given; uint tenths; };
layout(binding = 1, r8) uniform writeonly image2D picture;

void main()
{
    float16_t x = float16_t(given);
    float16_t fraction = fract(x + 0.5hf);
    imageStore(picture, ivec2(0), vec4(fraction));
    tenths = uint(fraction * 10.0hf);
}
