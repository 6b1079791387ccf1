#version 450
layout(vertices = 3) out;
patch out float weight;
out gl_PerVertex { vec4 gl_Position; } gl_out[];

void main() {}
