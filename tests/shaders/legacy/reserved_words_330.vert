#version 330
// flags: -l
layout(packed, row_major) uniform Pose { mat4 bones; };
float packed;        // warning: 'packed' is a reserved word
float row_major;     // warning: 'row_major' is a reserved word
float image2DShadow; // warning: 'image2DShadow' is a reserved word
float dmat2, resource;

void main() {}
