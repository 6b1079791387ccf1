#version 450
// extension: GL_NV_compute_shader_derivatives
layout(local_size_x = 4, derivative_group_linearNV) in; // has: OpExtension "SPV_NV_compute_shader_derivatives"
layout(binding = 0) buffer Data { float x; };

void main()
{
    x = dFdy(x); // has: OpDPdy
}
