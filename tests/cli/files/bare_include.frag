#version 450
#include "include/color.glsl"
void main() { color = vec4(1); }
