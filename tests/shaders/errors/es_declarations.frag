#version 310 es
// flags: -l
precision mediump float;
#extension GL_OES_sample_variables : enable // warning: in ES, #extension should come before any code
precision mediump atomic_uint;              // error: an atomic counter can only be highp
uniform Grid { float x; } grid[2][2];       // error: ES has no arrays of arrays of blocks
layout(location = 31) out vec4 colours[2];  // error: this output's locations go past gl_MaxDrawBuffers
layout(early_fragment_tests) in;

void main()
{
    gl_FragDepth = 0.0; // error: the depth after early_fragment_tests
}
