#version 450
out gl_PerVertex { vec4 gl_FrontColor; }; // error: none of these members

void main() {}
