#version 450
layout(binding = 0, input_attachment_index = 0) uniform subpassInput earlier; // error: fragment

void main() {}
