#version 100
// flags: -l others/es_struct.vert
struct Fog { mediump float depth; };
uniform Fog fog;          // warning: 'fog' has another precision for a member
invariant gl_FragCoord;   // warning: gl_FragCoord can be invariant only if gl_Position is
invariant gl_FrontFacing; // warning: gl_FrontFacing cannot be invariant

// warning at 10: this links ES shaders of different versions
void main() {}
