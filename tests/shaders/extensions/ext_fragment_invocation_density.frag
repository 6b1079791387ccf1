#version 450
// extension: GL_EXT_fragment_invocation_density

void main()
{
    gl_FragDepth = gl_FragSizeEXT.x; // has: BuiltIn FragSizeEXT$
}
