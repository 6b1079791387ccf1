#version 410 compatibility
// flags: -l others/varyings.vert
#extension GL_ARB_enhanced_layouts : require
layout(location = 1) in vec2 left;
layout(location = 0) in vec2 right;
layout(location = 2) in vec2 narrow;               // warning: 'narrow' has another type in the vertex stage
layout(location = 3, component = 1) in float part; // error: has another component
in Members { layout(location = 5) float member; }; // error: has another location for a member
in float stepped;                                  // warning: has another interpolation
in float inner;                                    // warning: has another use of centroid or sample
in float steady;                                   // warning: has another invariance
in float absent;                                   // warning: 'absent' is read, but the vertex stage has no such output

void main()
{
    gl_FragColor = gl_Color * absent; // warning: gl_Color needs the same interpolation as gl_FrontColor in the vertex stage
}
