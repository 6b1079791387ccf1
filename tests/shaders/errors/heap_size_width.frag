#version 460
// flags: --target-env vulkan1.3
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(constant_id = 0) const int64_t count = 16;
resourceheap Heap { texture2D maps[count]; } heap; // error: that sizes resources must be an int or a uint

void main() {}
