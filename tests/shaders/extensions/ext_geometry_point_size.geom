#version 320 es
// extension: GL_EXT_geometry_point_size
// extension: GL_OES_geometry_point_size
layout(points) in;
layout(points, max_vertices = 1) out;

void main()
{
    gl_PointSize = gl_in[0].gl_PointSize; // has: OpCapability GeometryPointSize$
}
