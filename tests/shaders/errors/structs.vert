#version 450
struct Hollow { void x; };                     // error: a member cannot be void
struct Stored { uniform float x; };            // error: takes no storage or layout qualifier
struct Placed { layout(offset = 4) float x; }; // error: takes no storage or layout qualifier

void main() {}
