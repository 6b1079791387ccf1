#version 310 es
// extension: GL_OES_sample_variables

void main()
{
    gl_FragDepth = gl_SamplePosition.x; // has: BuiltIn SamplePosition$
}
