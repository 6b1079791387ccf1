#version 450
// extension: GL_NV_shading_rate_image

void main()
{
    gl_FragDepth = gl_InvocationsPerPixelNV; // has: BuiltIn FragInvocationCountEXT$
}
