#version 150
// flags: -V --aml
// extension: GL_ARB_shader_bit_encoding
in int bits;

void main()
{
    gl_Position = vec4(intBitsToFloat(bits)); // has: OpBitcast %float
}
