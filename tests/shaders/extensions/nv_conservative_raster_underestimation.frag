#version 450
// extension: GL_NV_conservative_raster_underestimation

void main()
{
    gl_FragDepth = float(gl_FragFullyCoveredNV); // has: BuiltIn FullyCoveredEXT$
}
