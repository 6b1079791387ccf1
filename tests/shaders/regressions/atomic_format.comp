#version 450
#extension GL_NV_shader_atomic_fp16_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0, rgba16f) uniform image2D four;
layout(binding = 1, rgba8ui) uniform uimage2D bytes;

void count(uimage2D image) { imageAtomicAdd(image, ivec2(0), 1u); } // error: a format of one uint

void main()
{
    imageAtomicAdd(four, ivec2(0), f16vec4(1));
    imageAtomicAdd(four, ivec2(0), f16vec2(1)); // error: a format of one f16vec2
    count(bytes);
}
