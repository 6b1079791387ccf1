#version 460
// flags: --target-env vulkan1.4
void main() {} // has: Version: 1.6
