#version 450
// flags:
void early() { gl_FragDepth = 0.5; }
layout(depth_less) out float gl_FragDepth; // error: must be declared before it is used
in vec3 gl_FragCoord;                      // error: must be declared as vec4
in bool gl_FrontFacing;                    // error: cannot be declared again
in float gl_ClipDistance[99];              // error: has at most

void main() {}
