#version 450
// flags: -l others/point_size.vert
out gl_PerVertex { vec4 gl_Position; }; // error at 2: another source uses gl_PerVertex with other members

void main() {}
