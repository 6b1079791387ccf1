#version 460
// flags: -V -R --amb --aml
struct Tally { atomic_uint count; };
uniform Tally tally; // error: a struct cannot hold an atomic counter

void main() {}
