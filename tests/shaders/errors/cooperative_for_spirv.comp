#version 450
// flags: --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_float_e4m3 : require
layout(constant_id = 0) const int operands = 0;

void main()
{
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a;
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB> b;
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> sum;
    sum = coopMatMulAdd(a, b, sum, operands); // error: must be a constant, and not a specialization constant
    saturatedConvertEXT(a, a);                // error: saturatedConvertEXT converts a wider float to an 8-bit one
}
