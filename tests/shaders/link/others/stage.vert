#version 450
struct Light { vec3 direction; float power; };
out Light light;
out vec3 uv;
out Block { float a; } block;
layout(location = 8) out float moved;
layout(binding = 0) uniform sampler2D map;

void main() {}
