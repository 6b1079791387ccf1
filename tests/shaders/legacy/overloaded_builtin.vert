#version 100
// flags: -l
// ES 100 lets a function overload a built-in, but not replace it (GLSL ES 1.00, 4.2.7).
float sin(int x) { return 0.0; }
float cos(float x) { return 0.0; } // error: 'cos'

void main() {}
