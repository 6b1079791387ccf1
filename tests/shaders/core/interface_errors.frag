#version 450
layout(location = 0) in int index;          // error: flat
layout(location = 1) flat in bool flag;     // error: bool
layout(location = 2, component = 2) in vec3 wide; // error: does not fit
layout(location = 0) out mat2 matrix;       // error: mat2
layout(location = 3) in float set = 1.0;    // error: initialiser
layout(location = 4) flat smooth in float both; // error: cannot be combined
shared float everyone;                      // error: shared
void main() { gl_Position = vec4(0); }      // error: gl_Position
