#version 400
// flags: --aml -V
// extension: GL_ARB_derivative_control
in float x;
out float y;

void main()
{
    y = dFdxFine(x) + fwidthCoarse(x); // has: OpDPdxFine // has: OpFwidthCoarse // has: OpCapability DerivativeControl$
}
