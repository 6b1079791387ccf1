#version 450
// extension: GL_ARB_shader_draw_parameters

void main()
{
    gl_Position = vec4(gl_BaseVertexARB, gl_BaseInstanceARB, gl_DrawIDARB, 1); // has: BuiltIn DrawIndex$
    // has: OpCapability DrawParameters$ // has: OpExtension "SPV_KHR_shader_draw_parameters"
}
