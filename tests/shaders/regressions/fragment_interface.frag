#version 450
// flags: --target-env vulkan1.2
#extension GL_EXT_mesh_shader : require
layout(location = 0) perprimitiveEXT in vec4 tint;
layout(location = 0) perprimitiveEXT out vec4 color; // error: perprimitiveEXT
layout(location = 1) in Grid { float f; } grid[][5][]; // error: needs a size

void main() {}
