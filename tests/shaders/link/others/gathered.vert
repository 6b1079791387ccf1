#version 450
struct Sun { vec3 direction; float power[2]; };
uniform mat4 view;
uniform float time;
uniform Sun sun;
layout(binding = 0) uniform atomic_uint vertices;

void main() { gl_Position = view[0] * time * sun.power[1] * atomicCounterIncrement(vertices); }
