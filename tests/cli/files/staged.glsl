#version 450
#pragma shader_stage(compute)
layout(local_size_x = 4) in;
void main() {}
