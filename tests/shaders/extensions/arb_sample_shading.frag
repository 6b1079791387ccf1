#version 330
// flags: -G
// extension: GL_ARB_sample_shading

void main()
{
    gl_SampleMask[0] = gl_SampleID; // has: BuiltIn SampleId$ // has: OpCapability SampleRateShading$
}
