#version 310 es
// extension: GL_EXT_tessellation_shader
// extension: GL_OES_tessellation_shader
layout(quads, fractional_odd_spacing, cw) in; // has: Quads$ // has: SpacingFractionalOdd$ // has: VertexOrderCw$

void main()
{
    gl_Position = gl_TessCoord.xyzz;
}
