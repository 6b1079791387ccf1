#version 460
// The array comes before the constant that gives it its size.
float weights[];
layout(constant_id = 0) const int count = 2;
float weights[count]; // has: OpTypeArray %float %count

void main() { gl_Position = vec4(weights[gl_VertexIndex]); }
