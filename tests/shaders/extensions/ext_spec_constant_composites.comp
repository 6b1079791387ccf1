#version 450
// extension: GL_EXT_spec_constant_composites
// without: nothing
layout(constant_id = 0) const int n = 2;
const int pair[2] = {n, 3}; // has: OpSpecConstantComposite
layout(binding = 0) buffer Data { int at; };

void main()
{
    at = pair[at];
}
