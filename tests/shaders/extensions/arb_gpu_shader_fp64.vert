#version 330
// flags: -G --aml
// extension: GL_ARB_gpu_shader_fp64
uniform dvec2 wide; // has: OpCapability Float64$

void main()
{
    gl_Position = vec4(sqrt(wide.x)); // has: OpExtInst %double %[0-9]+ Sqrt
}
