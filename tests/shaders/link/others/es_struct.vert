#version 300 es
struct Fog { float depth; };
uniform Fog fog;

void main() {}
