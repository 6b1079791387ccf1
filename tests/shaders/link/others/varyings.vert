#version 410 compatibility
#extension GL_ARB_enhanced_layouts : require
layout(location = 0) out vec2 left;
layout(location = 1) out vec2 right;
layout(location = 2) out vec3 wide;
layout(location = 3) out float part;
out Members { layout(location = 4) float member; };
flat out float stepped;
centroid out float inner;
invariant out float steady;
flat out vec4 gl_FrontColor;

void main() { gl_FrontColor = vec4(1); }
