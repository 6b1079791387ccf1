#version 450
struct Item { vec2 a; float b; };
layout(std430, set = 2, binding = 5) buffer Data {
    float a[3];                 // has: %_arr_float_uint_3 ArrayStride 4$
    vec3 b;                     // has: %Data 1 Offset 16$
    float c;                    // has: %Data 2 Offset 28$
    mat2 d;                     // has: %Data 3 Offset 32$ // has: %Data 3 MatrixStride 8$
    layout(row_major) mat2x3 e; // has: %Data 4 Offset 48$ // has: %Data 4 MatrixStride 8$ // has: %Data 4 RowMajor
    dvec3 f;                    // has: %Data 5 Offset 96$
    layout(offset = 128) int g; // has: %Data 6 Offset 128$
    layout(align = 64) int h;   // has: %Data 7 Offset 192$
    Item items[];               // has: %Data 8 Offset 200$ // has: %_runtimearr_Item ArrayStride 16$
} data;                         // has: %data DescriptorSet 2$ // has: %data Binding 5$
void main() { data.g = data.items.length(); } // has: OpArrayLength %uint %data 8$
