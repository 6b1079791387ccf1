#version 310 es
// RelaxedPrecision follows its value, and a value of full precision is never replaced by a relaxed one.
// flags: -V -O
// flags: -V -Os
layout(location = 0) in highp float given;
layout(location = 0) out highp vec2 color;

void main()
{
    mediump float rough = given;
    color.x = rough * rough; // count: 1 RelaxedPrecision
    color.y = given * given; // count: 2 OpFMul
}
