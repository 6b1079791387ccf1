#version 450
// extension: GL_NV_viewport_array2

void main()
{
    gl_ViewportMask[0] = 3; // has: BuiltIn ViewportMaskNV$
}
