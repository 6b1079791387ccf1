#version 450
// flags: -l others/builtin_uses.frag
// The messages are for the second source.
layout(origin_upper_left) in vec4 gl_FragCoord; // error at 4: another source declares gl_FragCoord again, so this one must too
layout(depth_less) out float gl_FragDepth;      // warning at 5: another source declares gl_FragDepth again
uniform First { float scale; };                 // error at 2: 'scale' is a member of another block in another source

void main() {}
