#version 450
layout(triangles) in;
layout(points, max_vertices = 100000) out;              // error: 'max_vertices'
layout(location = 0) in Vertex { vec4 colour; } single; // error: must be an array
layout(location = 1) in vec4 pair[2];                   // error: 3

void main() {}
