#version 310 es
// flags: -l
// extension: GL_OES_primitive_bounding_box
#extension GL_OES_tessellation_shader : require
layout(vertices = 3) out;

void main()
{
    gl_BoundingBoxOES[1] = vec4(1);
}
