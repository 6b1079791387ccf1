#version 450 compatibility // warning: SPIR-V has no compatibility profile
void main() {}
