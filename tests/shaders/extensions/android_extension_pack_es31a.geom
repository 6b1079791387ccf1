#version 310 es
// extension: GL_ANDROID_extension_pack_es31a
// extension: GL_EXT_geometry_shader
// extension: GL_OES_geometry_shader
layout(triangles) in; // has: OpCapability Geometry$
layout(line_strip, max_vertices = 2) out; // has: OutputLineStrip$
layout(location = 0) out Shade { mediump vec4 color; };

void main()
{
    EmitVertex(); // has: OpEmitVertex$
}
