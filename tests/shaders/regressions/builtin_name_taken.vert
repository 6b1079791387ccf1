#version 450
out int gl_Layer; // error: gl_
#extension GL_NV_viewport_array2 : require
out int gl_Layer; // error: gl_Layer
void main() {}
