#version 450
// extension: GL_NV_push_constant_bank
layout(push_constant, bank = 1) uniform Push { int n; } push; // has: BankNV 1$

void main()
{
}
