#version 450
#include "headers/wrong.glsl" // error at 2: 'undeclared'
void main() {}
