#version 450
// extension: GL_EXT_terminate_invocation

void main()
{
    terminateInvocation; // has: OpTerminateInvocation$ // has: OpExtension "SPV_KHR_terminate_invocation"
}
