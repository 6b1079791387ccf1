// error at +1: must be the first line
#version 310 es
void main() {}
