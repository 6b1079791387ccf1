#version 120
// flags: -l
float dmat3, isampler3D, usampler1D, superp, resource, row_major;
float highp;  // warning: 'highp' is a reserved word
float packed; // error: 'packed' is a reserved word

void main() {}
