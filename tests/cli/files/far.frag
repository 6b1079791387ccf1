#version 450
layout(set = 70, binding = 70000) uniform sampler2D far;
void main() {}
