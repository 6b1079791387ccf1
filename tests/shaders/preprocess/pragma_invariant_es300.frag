#version 300 es
// flags: -l
#pragma STDGL invariant(all) // warning: in #version 300 es, a fragment shader cannot use invariant(all)

void main() {}
