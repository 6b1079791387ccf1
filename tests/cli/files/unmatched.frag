#version 450
layout(location = 5) in vec4 unwritten;
layout(location = 0) out vec4 color;
void main() { color = unwritten; }
