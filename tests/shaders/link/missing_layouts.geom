#version 450
layout(max_vertices = 1) out;
void main() {} // error at +1: layout(triangles) in // error at +1: layout(points) out
