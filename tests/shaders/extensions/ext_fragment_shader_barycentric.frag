#version 450
// extension: GL_EXT_fragment_shader_barycentric
layout(location = 0) pervertexEXT in float corners[]; // has: %corners PerVertexKHR$

void main()
{
    gl_FragDepth = corners[2] * gl_BaryCoordEXT.z; // has: BuiltIn BaryCoordKHR$
}
