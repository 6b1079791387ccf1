#version 320 es
// extension: GL_EXT_tessellation_point_size
// extension: GL_OES_tessellation_point_size
layout(triangles) in;

void main()
{
    gl_PointSize = 2.0; // has: OpCapability TessellationPointSize$
}
