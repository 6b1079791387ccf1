#version 310 es
// flags: -l others/es.vert
uniform mediump float scale; // error: 'scale' has another precision in the vertex stage

void main() {}
