#version 450
// extension: GL_EXT_demote_to_helper_invocation

void main()
{
    demote; // has: OpDemoteToHelperInvocation$ // has: OpExtension "SPV_EXT_demote_to_helper_invocation"
    gl_FragDepth = float(helperInvocationEXT()); // has: OpIsHelperInvocationEXT
}
