#version 330
// flags: -G --aml
// extension: GL_ARB_gpu_shader5
in uint bits;
out float sum;

void main()
{
    precise float product = fma(float(bitfieldReverse(bits)), 2.0, 1.0); // has: OpBitReverse // has: OpExtInst %float %[0-9]+ Fma
    sum = product;
}
