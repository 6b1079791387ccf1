#version 450
// flags: -l others/patches.tesc
layout(triangles) in;
in float weight[];                               // warning: 'weight' has another use of patch
in gl_PerVertex { float gl_PointSize; } gl_in[]; // warning: gl_PerVertex has other members in the tessellation control stage

void main() {}
