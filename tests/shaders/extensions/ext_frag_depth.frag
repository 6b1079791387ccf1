#version 100
// flags: -l
// extension: GL_EXT_frag_depth

void main()
{
    gl_FragDepthEXT = 0.5;
}
