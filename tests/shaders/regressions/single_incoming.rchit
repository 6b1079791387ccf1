#version 460
// flags(old): --target-env vulkan1.1
// flags(new): --target-env vulkan1.2
#extension GL_NV_ray_tracing : require
rayPayloadInNV float near;
rayPayloadInNV float far; // error(new): only one variable for incoming data
hitAttributeNV float u;
hitAttributeNV float v; // error(new): only one hit attribute

void main() {}
