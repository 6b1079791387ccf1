#version 450
layout(push_constant) uniform First { float x; };
layout(push_constant) uniform Second { float y; }; // error: only one push_constant block

void main() {}
