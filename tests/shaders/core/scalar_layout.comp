#version 450
#extension GL_EXT_scalar_block_layout : require
layout(scalar, binding = 0) buffer Data {
    float a;
    vec3 b;    // has: %Data 1 Offset 4$
    vec3 c[2]; // has: %Data 2 Offset 16$ // has: ArrayStride 12$
    mat3 d;    // has: %Data 3 Offset 40$ // has: %Data 3 MatrixStride 12$
    double e;  // has: %Data 4 Offset 80$
};
void main() {}
