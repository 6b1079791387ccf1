#version 100
// flags: -l
float two__underscores; // error: 'two__underscores' is reserved: it holds two underscores in a row

void main() {}
