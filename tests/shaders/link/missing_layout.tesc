#version 450
void main() {} // error at +1: layout(vertices = 3) out
