#version 450
layout(quads, fractional_odd_spacing, cw, point_mode) in;
// has: %main Quads // has: %main SpacingFractionalOdd // has: %main VertexOrderCw // has: %main PointMode
layout(location = 1) patch in float detail;
void main()
{
    gl_Position = gl_in[0].gl_Position * gl_TessCoord.x; // has: BuiltIn TessCoord
    gl_PointSize = detail + gl_TessLevelInner[1];        // has: OpCapability TessellationPointSize
}
