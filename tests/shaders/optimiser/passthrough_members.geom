#version 450
#extension GL_NV_geometry_shader_passthrough : require
// No code reads these inputs, but they reach the next stage.
// flags: -V -O
// flags: -V -Os
layout(triangles) in;
in gl_PerVertex { layout(passthrough) vec4 gl_Position; } gl_in[];          // has: OpEntryPoint .* %gl_in
layout(location = 0) in Shade { layout(passthrough) vec4 color; } shades[]; // has: OpEntryPoint .* %shades

void main()
{
    gl_Layer = 1; // count: 2 OpMemberDecorate .* PassthroughNV
}
