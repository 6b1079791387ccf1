#version 400
// flags: -V --aml
// extension: GL_ARB_vertex_attrib_64bit
in dvec3 far; // has: OpTypePointer Input %v3double$

void main()
{
}
