#version 450
// extension: GL_NV_fragment_shader_barycentric
layout(location = 0) pervertexNV in float corners[]; // has: %corners PerVertexKHR$

void main()
{
    gl_FragDepth = corners[0] * gl_BaryCoordNoPerspNV.x; // has: BuiltIn BaryCoordNoPerspKHR$
}
