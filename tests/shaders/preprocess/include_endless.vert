#version 450
#include "headers/endless.glsl" // error at 1: past a limit
void main() {}
