// A comment before the version goes on \
to the next line.
#version 450
void main() {} // has: OpEntryPoint Vertex
