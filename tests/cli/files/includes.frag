#version 450
#extension GL_GOOGLE_include_directive : require
#include "include/color.glsl"
#include <depth.glsl>
void main() { color = vec4(depth); }
