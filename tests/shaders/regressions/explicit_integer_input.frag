#version 450
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 0) __explicitInterpAMD in uint id; // has: %id Flat$
layout(location = 0) out uint first;

void main() { first = interpolateAtVertexAMD(id, 0); }
