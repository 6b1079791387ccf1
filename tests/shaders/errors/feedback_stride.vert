#version 450
layout(location = 0, xfb_buffer = 0, xfb_offset = 8, xfb_stride = 16) out vec4 a; // error: must be at least 24

void main() {}
