#version 455 // error: not a version
void main() {}
