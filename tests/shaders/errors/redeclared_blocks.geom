#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
in gl_PerVertex { vec4 gl_Position; } gl_other[]; // error: this stage has no 'in gl_PerVertex' of this form
out gl_PerVertex {                                // error: gl_PerVertex has no member 'gl_Colour'
    float gl_ClipDistance[];
    vec4 gl_Colour; // note: the member
};
out float gl_ClipDistance[2]; // error: 'gl_ClipDistance' has been declared in its block

void main() {}
