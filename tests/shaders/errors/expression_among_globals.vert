#version 450
7 // error: expected a declaration; statements belong in a function
int next;

void main() {}
