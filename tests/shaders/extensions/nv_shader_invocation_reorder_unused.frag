#version 460
// flags: --target-env vulkan1.2
// extension: GL_NV_shader_invocation_reorder

// lacks: ShaderInvocationReorderNV
void main()
{
    hitObjectNV unused;
}
