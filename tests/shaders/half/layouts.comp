#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_scalar_block_layout : require
// flags(std140): -V -DPACKING=std140
// flags(std430): -V -DPACKING=std430
// flags(scalar): -V -DPACKING=scalar
struct Item { f16vec2 two; float16_t one; };
layout(PACKING, binding = 0) buffer Data {
    float16_t a;   // has: %Data 0 Offset 0$
    f16vec2 b;     // has(std140): %Data 1 Offset 4$   // has(std430): %Data 1 Offset 4$  // has(scalar): %Data 1 Offset 2$
    f16vec3 c;     // has(std140): %Data 2 Offset 8$   // has(std430): %Data 2 Offset 8$  // has(scalar): %Data 2 Offset 6$
    float16_t d;   // has(std140): %Data 3 Offset 14$  // has(std430): %Data 3 Offset 14$ // has(scalar): %Data 3 Offset 12$
    f16vec4 e;     // has(std140): %Data 4 Offset 16$  // has(std430): %Data 4 Offset 16$ // has(scalar): %Data 4 Offset 14$
    float16_t f[3];
    // has(std140): %Data 5 Offset 32$  // has(std430): %Data 5 Offset 24$ // has(scalar): %Data 5 Offset 22$
    // has(std140): _half_uint_3 ArrayStride 16$ // has(std430): _half_uint_3 ArrayStride 2$ // has(scalar): _half_uint_3 ArrayStride 2$
    f16vec3 g[2];
    // has(std140): %Data 6 Offset 80$  // has(std430): %Data 6 Offset 32$ // has(scalar): %Data 6 Offset 28$
    // has(std140): v3half_uint_2 ArrayStride 16$ // has(std430): v3half_uint_2 ArrayStride 8$ // has(scalar): v3half_uint_2 ArrayStride 6$
    f16mat2x3 h;
    // has(std140): %Data 7 Offset 112$ // has(std430): %Data 7 Offset 48$ // has(scalar): %Data 7 Offset 40$
    // has(std140): %Data 7 MatrixStride 16$ // has(std430): %Data 7 MatrixStride 8$ // has(scalar): %Data 7 MatrixStride 6$
    layout(row_major) f16mat2x3 i;
    // has(std140): %Data 8 Offset 144$ // has(std430): %Data 8 Offset 64$ // has(scalar): %Data 8 Offset 52$
    // has(std140): %Data 8 MatrixStride 16$ // has(std430): %Data 8 MatrixStride 4$ // has(scalar): %Data 8 MatrixStride 4$
    Item j;        // has(std140): %Data 9 Offset 192$  // has(std430): %Data 9 Offset 76$  // has(scalar): %Data 9 Offset 64$
    float16_t k;   // has(std140): %Data 10 Offset 208$ // has(std430): %Data 10 Offset 84$ // has(scalar): %Data 10 Offset 70$
};
void main() {}
