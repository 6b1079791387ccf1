#version 330
// flags: -G
// extension: GL_ARB_cull_distance

void main()
{
    gl_CullDistance[1] = 1.0; // has: OpCapability CullDistance$
}
