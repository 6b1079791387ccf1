#version 450
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 4) in;

void main()
{
    fwidth(float(gl_LocalInvocationIndex)); // error: GL_KHR_compute_shader_derivatives needs a declaration like
}
