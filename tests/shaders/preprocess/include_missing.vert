#version 450
#include "headers/missing.glsl" // error: cannot include 'headers/missing.glsl'
void main() {}
