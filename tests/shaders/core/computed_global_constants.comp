#version 460
// SPIR-V has no specialization constant for these, so the entry point computes them.
layout(binding = 0) buffer Data { int result; };
layout(constant_id = 0) const int side = 1;
const ivec2 pair = ivec2(5, 3);
const int chosen = pair[side]; // has: OpStore %chosen
const int again = chosen;      // then: OpStore %again

void main() { result = again; }
