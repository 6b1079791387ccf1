#version 450
// flags(both): -V -DGROUPS=derivative_group_quadsKHR,derivative_group_linearKHR
// flags(linear): -V -DGROUPS=derivative_group_linearKHR
// flags(none): -V -DGROUPS=local_size_y=1
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 6, GROUPS) in;
// error(both) at -1: contradicts 'derivative_group_
// error(linear) at -2: linear derivatives need a workgroup whose size is a multiple of 4

void main() {} // error(none) at +1: GL_KHR_compute_shader_derivatives needs a declaration like
