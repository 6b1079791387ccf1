#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_long_vector : require
// flags: --target-env vulkan1.3 --half-storage=packed
layout(binding = 0) buffer Data { vector<float16_t, 5> h; float f; }; // error: cannot pack a block that holds a long vector
void main() { f = h[1]; }
