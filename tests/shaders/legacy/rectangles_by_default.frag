#version 120
// flags: -l
uniform sampler2DRect frame;
#extension GL_ARB_texture_rectangle : disable
uniform sampler2DRect other; // error: 'sampler2DRect' needs #version 140 or #extension GL_ARB_texture_rectangle

void main() {}
