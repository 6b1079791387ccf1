#version 450
#pragma STDGL invariant(all)
layout(location = 0) in float source;  // lacks: %source Invariant
layout(location = 0) out float result; // has: %result Invariant
void main() { result = source; }
