#version 450
// flags: -V -R --amb --sbs Weights buffer --sacb Counters 0
// A block takes the packing of the storage that it is moved to, and --amb numbers a block of counters anew.
uniform Weights { float weights[2]; float sum; };  // has: OpMemberDecorate %Weights 1 Offset 8$
layout(binding = 3) uniform atomic_uint count;     // lacks: Binding 3
layout(location = 0) out float shade;

void main() { shade = sum * atomicCounter(count); }
