#version 450
// extension: GL_NV_geometry_shader_passthrough
layout(triangles) in;
layout(location = 0, passthrough) in vec4 color[]; // has: %color PassthroughNV$

void main()
{
}
