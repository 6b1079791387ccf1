#version 450
layout(std140) uniform Packing { float a; };
uniform Order { layout(row_major) mat2 b; };
layout(std140) uniform Offsets { layout(offset = 8) float c; };
uniform Instance { float d; };
readonly buffer Access { float e; };
uniform float started = 1.0;
uniform float sized[2];
uniform First { float taken; };
layout(r32f) uniform image2D formatted;
layout(location = 3) uniform float located[2];
layout(binding = 0) uniform atomic_uint counted;
uniform float loose;
layout(packed) uniform Packed { float f; };
layout(row_major) uniform Same { mat2 g; float h; };

void main() { gl_PointSize = f; }
