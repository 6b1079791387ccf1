#version 450
layout(location = 0, xfb_buffer = 0, xfb_offset = 0, xfb_stride = 32) out vec4 a;
layout(location = 1, xfb_buffer = 0, xfb_offset = 8) out vec4 b;  // error: overlaps something else
layout(location = 2, xfb_buffer = 0, xfb_stride = 64) out vec4 c; // error: already has the stride 32

void main() {}
