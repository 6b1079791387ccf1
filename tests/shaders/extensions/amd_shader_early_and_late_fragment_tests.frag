#version 450
// extension: GL_AMD_shader_early_and_late_fragment_tests
layout(early_and_late_fragment_tests_amd) in; // has: EarlyAndLateFragmentTestsAMD$

void main()
{
}
