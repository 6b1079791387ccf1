#version 450
layout(depth_greater) out float gl_FragDepth;
layout(depth_less) out float gl_FragDepth; // error: 'gl_FragDepth' must have the same layout each time
out vec4 gl_FragCoord;                     // error: 'gl_FragCoord' must be declared as 'in'
flat in vec4 gl_FragCoord;                 // error: 'flat' cannot qualify this built-in
layout(location = 0) in vec4 gl_FragCoord; // error: a built-in has no location
in float gl_ClipDistance[9];               // error: 'gl_ClipDistance' has at most gl_MaxClipDistances elements
out gl_PerVertex { vec4 gl_Position; };    // error: a fragment shader has no 'out' blocks

void main() {}
