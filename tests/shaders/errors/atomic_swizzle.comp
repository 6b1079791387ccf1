#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_NV_shader_atomic_fp16_vector : require
layout(binding = 0) buffer Data { f16vec4 four; f16vec2 two; };

void main()
{
    atomicAdd(two.xy, f16vec2(1));
    atomicAdd(two.yx, f16vec2(1));  // error: an atomic function cannot work on a swizzle
    atomicAdd(four.xy, f16vec2(1)); // error: an atomic function cannot work on a swizzle
}
