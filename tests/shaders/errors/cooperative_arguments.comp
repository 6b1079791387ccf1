#version 450
// flags: --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { bool flags[]; };

void main()
{
    coopmat<bool, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a; // error: expected the type of the matrix's components
    fcoopmatNV<24, gl_ScopeSubgroup, 8, 8> b;               // error: fcoopmatNV has no components of 24 bits

    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> m;
    coopMatLoad(m, flags, 0, 8, 0);                           // error: a cooperative matrix's memory cannot be bool[]
    coopMatLoad(m, float[](1.0), 0, 8, 0);                    // error: this argument must be a variable
    setTensorLayoutDimensionNV(createTensorLayoutNV(2), 16);  // error: needs 2 values here
    setTensorLayoutDimensionNV(createTensorLayoutNV(1), 1.5); // error: cannot convert float to uint
}
