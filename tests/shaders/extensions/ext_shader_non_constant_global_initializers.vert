#version 310 es
// extension: GL_EXT_shader_non_constant_global_initializers
layout(location = 0) in float x;
float doubled = x + x; // has: OpFAdd // has: OpStore %doubled

void main()
{
    gl_PointSize = doubled;
}
