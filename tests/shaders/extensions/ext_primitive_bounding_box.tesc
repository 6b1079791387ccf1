#version 310 es
// flags: -l
// extension: GL_EXT_primitive_bounding_box
#extension GL_EXT_tessellation_shader : require
layout(vertices = 3) out;

void main()
{
    gl_BoundingBoxEXT[1] = vec4(1);
}
