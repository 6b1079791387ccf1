#version 450
// flags(mapped): -V --amb --aml
// flags(plain): -V
in mat2 first;  // has(mapped): %first Location 0$ // error(plain): --aml
in vec2 second; // has(mapped): %second Location 2$ // error(plain): --aml
layout(binding = 0) uniform sampler2D given;
uniform sampler2D chosen; // has(mapped): %chosen Binding 1$ // error(plain): --amb
layout(location = 0) out vec4 color;
void main() { color = texture(given, first[0]) + texture(chosen, second); }
