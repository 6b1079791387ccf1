#version 450
// extension: GL_AMD_shader_explicit_vertex_parameter
layout(location = 0) __explicitInterpAMD in float x; // has: %x ExplicitInterpAMD$

void main()
{
    gl_FragDepth = interpolateAtVertexAMD(x, 2) * gl_BaryCoordSmoothAMD.x; // has: InterpolateAtVertexAMD %x %uint_2$
}
