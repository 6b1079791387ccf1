#version 450
void interpolated(flat float x) {}            // error: 'flat'
void located(layout(location = 1) float x) {} // error: a parameter takes no layout
void opaque(out sampler2D picture) {}         // error: cannot be an out parameter
void empty(void x) {}                         // error: a parameter cannot be void
uniform float stored() { return 1.0; }        // error: takes no storage or layout qualifier
sampler2D picture();                          // error: a function cannot return
inout float both;                             // error: only a parameter can be inout

float forgetful() {} // error: never returns a value

void main() {}
