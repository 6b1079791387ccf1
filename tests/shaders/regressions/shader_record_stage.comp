#version 460
// flags: --target-env vulkan1.2
#extension GL_EXT_ray_tracing : require
layout(shaderRecordEXT) buffer Record { float value; }; // error: shaderRecordEXT

void main() {}
