#version 450
// flags: -V others/plain_constant.comp
layout(constant_id = 0) const int side = 1;
const int chosen = ivec2(5, 3)[side]; // error at 2: differs in its initialiser

void main() {}
