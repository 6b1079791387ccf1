#version 450
// The size of a workgroup stays, though no code uses it.
// flags: -V -O
// flags: -V -Os
layout(local_size_x_id = 4) in; // has: SpecId 4 // has: BuiltIn WorkgroupSize
void main() {}
