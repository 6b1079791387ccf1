#version 450
// status: 3
// error at 7: max_vertices
layout(points) in;
layout(points) out;
void main() {}
