#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_scalar_block_layout : require
// Under scalar layout a struct is padded only between an array's elements.
struct Item { float f; float16_t h; };
layout(scalar, binding = 0) buffer Data {
    Item one;
    float16_t after; // has: %Data 1 Offset 6$
    Item many[2];    // has: %Data 2 Offset 8$ // has: ArrayStride 8$
};
void main() {}
