#version 450
// extension: GL_AMD_gcn_shader

void main()
{
    gl_FragDepth = cubeFaceIndexAMD(gl_FragCoord.xyz); // has: OpExtInst %float %[0-9]+ CubeFaceIndexAMD
}
