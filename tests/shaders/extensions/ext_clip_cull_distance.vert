#version 310 es
// extension: GL_EXT_clip_cull_distance

void main()
{
    gl_ClipDistance[0] = 1.0; // has: OpCapability ClipDistance$
}
