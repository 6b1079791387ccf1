#version 310 es
// extension: GL_EXT_shader_io_blocks
// extension: GL_OES_shader_io_blocks
layout(location = 0) out Shade { vec4 color; }; // has: %Shade Block$

void main()
{
}
