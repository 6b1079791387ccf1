#version 450
// flags:
layout(binding = 0, std140) uniform Backward {
    layout(offset = 16) vec4 a;
    layout(offset = 0) vec4 b;     // error: before the end of the previous member
};
layout(location = 0, xfb_buffer = 0) out Captured {
    layout(xfb_buffer = 1) vec4 c; // error: must be that of its block
};

void main() {}
