#version 450
// flags: --target-env vulkan1.3
// extension: GL_EXT_nontemporal_keyword
layout(binding = 0) nontemporal buffer Data { int n; };

void main()
{
    n = 1; // has: OpStore .* Nontemporal$
}
