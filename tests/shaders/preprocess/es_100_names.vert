#version 100
// flags:
#define TWO__UNDERSCORES // error: names with __ are reserved
void main() {}
