#version 100
// flags:
// error at +1: a backslash that joins lines needs #version 300 es
#define ONE \
    1
// error at +1: a backslash that joins lines
float wi\
de;
void main() {}
