#version 450
#extension GL_EXT_shared_memory_block : require
// flags: --target-env vulkan1.2
shared Tile { float values[4]; };
shared float loose; // error: all shared variables are in blocks, or none

void main() {}
