#version 300 es
// flags: -l
precision mediump float;
layout(location = 0) out vec4 colour;
out vec4 glow; // error: each of several fragment outputs needs a location

void main() {}
