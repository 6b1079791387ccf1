#version 450
void main() {}
// error at +1: never closed
/* and so on
