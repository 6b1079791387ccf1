#version 460
layout(constant_id = 0) const int side = 1;
layout(constant_id = 1) const float scale = 1.0;
const ivec2 pair = ivec2(5, 3);

const float sum = 0.5 * pair[side] + 1.0;
layout(constant_id = 2) const int replaceable = pair[side]; // error: a global const needs a constant initialiser
const int last = (pair, pair)[side];                        // error: a global const needs a constant initialiser
const float doubled = vec2(scale * 2.0)[side];              // error: a global const needs a constant initialiser

void main() {}
