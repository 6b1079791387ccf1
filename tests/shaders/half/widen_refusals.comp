#version 450
// flags: --target-env vulkan1.3 --half=widen
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_float2 : require
#extension GL_EXT_spirv_intrinsics : require
layout(binding = 0) buffer Data { float16_t h; int n; };
spirv_instruction(id = 110) int truncated(float16_t value);

void main()
{
    atomicAdd(h, 1.0hf); // error: atomicAdd works on the halves of float16_t themselves, which --half=widen cannot keep
    n = truncated(h);    // error: truncated works on the halves of float16_t themselves
    atomicAdd(n, 1);
}
