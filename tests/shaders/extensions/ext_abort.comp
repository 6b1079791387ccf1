#version 450
// flags: --target-env vulkan1.3
// flags(optimised): --target-env vulkan1.3 -O
// extension: GL_EXT_abort
// needs: spirv-val 2026.2
layout(binding = 0) buffer Data { bool is_bad; double d; };

// The format takes 8 bytes with its zero, and the double is aligned to 8.
// has: OpMemberDecorate .* 1 Offset 8$ // then: 2 Offset 16$ // then: 3 Offset 24$ // then: 4 Offset 32$
void main()
{
    if (is_bad)
        abortEXT("%d %f", is_bad, d, mat2(1)); // has: OpConstantDataKHR .* 622879781 102$ // then: OpAbortKHR
    d = 1.0;
}
