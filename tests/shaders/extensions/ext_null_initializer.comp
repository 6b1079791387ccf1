#version 450
// extension: GL_EXT_null_initializer
shared vec4 sums[4] = {}; // has: OpConstantNull // has: %sums = OpVariable .* Workgroup %

void main()
{
    sums[0]++;
}
