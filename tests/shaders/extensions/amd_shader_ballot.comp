#version 450
// extension: GL_AMD_shader_ballot
layout(binding = 0) buffer Data { int n; };

void main()
{
    n = addInvocationsInclusiveScanAMD(n); // has: OpGroupIAdd %int %uint_3 InclusiveScan
    n = swizzleInvocationsAMD(n, uvec4(1, 0, 3, 2)); // has: SwizzleInvocationsAMD
}
