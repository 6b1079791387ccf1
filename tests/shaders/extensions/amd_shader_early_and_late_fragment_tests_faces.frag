#version 450
// extension: GL_AMD_shader_early_and_late_fragment_tests
#extension GL_ARB_shader_stencil_export : require
layout(early_and_late_fragment_tests_amd) in;

// has: StencilRefLessFrontAMD$
// has: StencilRefGreaterBackAMD$
layout(stencil_ref_less_front_amd, stencil_ref_greater_back_amd) out int gl_FragStencilRefARB;

void main()
{
    gl_FragStencilRefARB = 1;
}
