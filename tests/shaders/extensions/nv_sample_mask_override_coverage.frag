#version 450
// extension: GL_NV_sample_mask_override_coverage
layout(override_coverage) out int gl_SampleMask[]; // has: OverrideCoverageNV$

void main()
{
    gl_SampleMask[0] = 1;
}
