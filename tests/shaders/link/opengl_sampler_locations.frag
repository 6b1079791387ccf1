#version 450
// As in glslang, a sampler is given locations too, and needs no binding then.
// flags(free): -G --aml
// flags(named): -G --aml -upictures:7
uniform sampler2D pictures[2]; // has(free): %pictures Location 0$ // has(named): %pictures Location 7$
uniform vec4 tint;             // has(free): %tint Location 2$ // has(named): %tint Location 0$
layout(location = 0) out vec4 color;

void main() { color = tint * texture(pictures[1], tint.xy); }
