#version 450
uniform Second { float scale; };

float row() { return gl_FragCoord.y; }
void flatten() { gl_FragDepth = 0.0; }
