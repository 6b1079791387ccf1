#version 450
#extension GL_NV_compute_shader_derivatives : require
layout(local_size_x = 3, local_size_y = 2) in;
layout(derivative_group_quadsNV) in; // error: an even local_size_x

void main() {}
