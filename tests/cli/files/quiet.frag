#version 450
// demi has a warning for each line of this, and glslang and glslc have none.
#pragma optimize(maybe)
layout(binding = 0) uniform Block { layout(align = 16) float aligned; };
const float huge = 1e50;
const float tenth = 0.1;
double widened = tenth;

void main() {}
