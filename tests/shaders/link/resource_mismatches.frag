#version 450
// flags: -l others/resources.vert
uniform Packing { float a; };                     // error: 'Packing' has another packing in the vertex stage
uniform Order { mat2 b; };                        // error: has another order of matrices
layout(std140) uniform Offsets { float c; };      // error: has another offset for a member
uniform Instance { float d; } instance;           // error: has another instance name
buffer Access { float e; };                       // error: has another memory qualifier
uniform float started = 2.0;                      // error: has another initialiser
uniform float sized[];                            // error: has another type
uniform Second { float taken; };                  // error: 'taken' belongs to another declaration in the vertex stage
layout(rgba8) uniform image2D formatted;          // warning: has another format
layout(location = 4) uniform float beside;        // warning: 'beside' has the location of 'located' in the vertex stage
layout(binding = 0) uniform atomic_uint recounted; // warning: has the binding and offset of 'counted'
uniform Third { float loose; };                   // warning: 'loose' belongs to another declaration
layout(packed) uniform Packed { float f; };       // warning: only one stage may use a packed block
uniform Same { layout(row_major) mat2 g; float h; };

void main() { gl_FragDepth = sized[2] + f; }
