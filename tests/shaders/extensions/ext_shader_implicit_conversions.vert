#version 310 es
// extension: GL_EXT_shader_implicit_conversions
// without: cannot convert

void main()
{
    gl_PointSize = gl_VertexIndex; // has: OpConvertSToF
}
