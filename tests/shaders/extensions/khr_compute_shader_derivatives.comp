#version 450
// extension: GL_KHR_compute_shader_derivatives
layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsKHR) in; // has: DerivativeGroupQuadsKHR$
layout(binding = 0) buffer Data { float x; };

void main()
{
    x = dFdx(x); // has: OpDPdx
}
