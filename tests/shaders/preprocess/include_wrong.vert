#version 450
#include "headers/wrong.glsl" // error at 2: 'undeclared' // note: in the file included here
void main() {}
