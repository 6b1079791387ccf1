#version 460
// flags: --target-env vulkan1.3 --half-check
// needs: spirv-val 2026.1
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_long_vector : require
layout(binding = 0) buffer Data { vector<float16_t, 5> items; float16_t sum; };

void main() { sum = dot(items, items); } // count: 1 OpDot
