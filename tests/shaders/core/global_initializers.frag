#version 450
layout(location = 0) out float result;
float first = gl_FragCoord.x; // has: OpStore %first
float second = first * 2.0;   // then: OpStore %second
void main() { result = second; } // then: OpStore %result
