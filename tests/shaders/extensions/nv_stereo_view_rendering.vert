#version 450
// extension: GL_NV_stereo_view_rendering

void main()
{
    gl_SecondaryPositionNV = vec4(1); // has: BuiltIn SecondaryPositionNV$
}
