#version 310 es
uniform highp float scale;

void main() {}
