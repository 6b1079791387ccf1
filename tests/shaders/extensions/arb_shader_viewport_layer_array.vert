#version 450
// flags(old): -V
// flags(new): --target-env vulkan1.2
// extension: GL_ARB_shader_viewport_layer_array

void main()
{
    gl_Layer = 1; // has(old): OpCapability ShaderViewportIndexLayerEXT$ // has(new): OpCapability ShaderLayer$
}
