#version 450
layout(row_major, std140) buffer;
struct Holder { mat2 inside; };
layout(binding = 0) buffer Data {
    mat2 inherited;                // has: %Data 0 RowMajor // has: %Data 0 MatrixStride 16$
    layout(column_major) mat2 own; // has: %Data 1 ColMajor
    Holder holder;                 // has: %Holder 0 RowMajor
};
void main() { own = inherited * holder.inside; }
