#version 330
// flags: -G --aml
// extension: GL_ARB_shading_language_packing
in uint bits;

void main()
{
    gl_Position = unpackHalf2x16(bits).xyxy; // has: UnpackHalf2x16
}
