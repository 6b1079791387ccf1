#version 450
// The example of GL_ARB_uniform_buffer_object, with the offsets that it gives.
struct F { int d; bvec2 e; };
struct O { uvec3 j; vec2 k; float l[2]; vec2 m; mat3 n[2]; };
layout(std140, binding = 0) uniform Example {
    float a;    // has: %Example 0 Offset 0$
    vec2 b;     // has: %Example 1 Offset 8$
    vec3 c;     // has: %Example 2 Offset 16$
    F f;        // has: %Example 3 Offset 32$
    float g;    // has: %Example 4 Offset 48$
    float h[2]; // has: %Example 5 Offset 64$ // has: %_arr_float_uint_2 ArrayStride 16$
    mat2x3 i;   // has: %Example 6 Offset 96$ // has: %Example 6 MatrixStride 16$ // has: %Example 6 ColMajor
    O o[2];     // has: %Example 7 Offset 128$ // has: %_arr_O_uint_2 ArrayStride 176$
};
// has: %O 1 Offset 16$ // has: %O 2 Offset 32$ // has: %O 3 Offset 64$ // has: %O 4 Offset 80$
// has: OpDecorate %Example Block$
// has: %F = OpTypeStruct %int %v2uint$
void main() {}
