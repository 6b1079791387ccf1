#version 450
// extension: GL_EXT_subgroupuniform_qualifier
layout(binding = 0) buffer Data { int n; };

void main()
{
    subgroupuniformEXT int copy = n;
    n = copy + 1; // has: OpIAdd
}
