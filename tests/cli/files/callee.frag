#version 450
layout(binding = 4) uniform Material { vec4 tint; };
vec4 shade() { return tint; }
