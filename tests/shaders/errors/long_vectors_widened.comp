#version 460
// flags: --target-env vulkan1.3 --half=widen
// needs: spirv-val 2026.1
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

void main()
{
    vector<float16_t, 5> halves; // error: is a long vector of halves, which --half=widen cannot keep
}
