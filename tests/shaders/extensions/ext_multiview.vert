#version 450
// extension: GL_EXT_multiview

void main()
{
    gl_PointSize = gl_ViewIndex; // has: BuiltIn ViewIndex$ // has: OpCapability MultiView$
}
