#version 450
// extension: GL_EXT_fragment_shading_rate

void main()
{
    gl_PrimitiveShadingRateEXT = gl_ShadingRateFlag4HorizontalPixelsEXT; // has: BuiltIn PrimitiveShadingRateKHR$ // stores: 8
}
