#version 450
#extension GL_NONE_such : enable
void main() {}
