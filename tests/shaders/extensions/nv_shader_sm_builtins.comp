#version 450
// extension: GL_NV_shader_sm_builtins
layout(binding = 0) buffer Data { uint n; };

void main()
{
    n = gl_SMCountNV; // has: BuiltIn SMCountNV$ // has: OpCapability ShaderSMBuiltinsNV$
}
