#version 450
// extension: GL_ARM_shader_core_builtins
layout(binding = 0) buffer Data { uint n; };

void main()
{
    n = gl_CoreIDARM; // has: BuiltIn CoreIDARM$ // has: OpCapability CoreBuiltinsARM$
}
