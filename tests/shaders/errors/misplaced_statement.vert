#version 450
float x;
x = 1.0; // error: statements belong in a function

void main() {}
