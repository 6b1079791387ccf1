#version 460
// flags: -G
struct Surface { sampler2D picture; float scale; };
layout(location = 0) uniform Surface surface; // has: OpDecorate %surface Location 0$ // lacks: Binding

void main() { gl_Position = texture(surface.picture, vec2(surface.scale)); }
