#version 450
// extension: GL_ARB_shader_stencil_export

void main()
{
    gl_FragStencilRefARB = 1; // has: BuiltIn FragStencilRefEXT$ // has: StencilRefReplacingEXT$
}
