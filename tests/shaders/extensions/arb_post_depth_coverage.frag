#version 450
// extension: GL_ARB_post_depth_coverage
// extension: GL_EXT_post_depth_coverage
layout(early_fragment_tests, post_depth_coverage) in; // has: %main PostDepthCoverage$

void main()
{
}
