#version 450
const uvec3 early = gl_WorkGroupSize; // error: needs a layout(local_size_x = ...) in; before it
layout(local_size_z = 100) in;        // error: can be at most 64
layout(binding = 0) uniform Settings { float scale; };
const float derived = scale;          // error: needs a constant initialiser

void main() {}
