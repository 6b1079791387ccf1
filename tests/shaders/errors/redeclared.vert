#version 450
in gl_PerVertex { vec4 gl_Position; }; // error: a vertex shader has no 'in' blocks
layout(location = 0) out vec4 colour;
layout(location = 1) in vec4 tint;

void early() { gl_Position = colour = vec4(0); }
out gl_PerVertex { vec4 gl_Position; }; // error: before it is used
invariant colour;                       // error: before it is used
invariant tint;                         // error: only an output can be invariant
flat colour;                            // error: a variable that is already declared

void main() {}
