#version 450
// flags: --target-env vulkan1.3
#extension GL_QCOM_cooperative_matrix_conversion : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 64) in;
layout(constant_id = 0) const int use = gl_MatrixUseA;

void main()
{
    coopmat<float, gl_ScopeSubgroup, 64, 8, gl_MatrixUseA> a;
    float floats[16];
    uint words[8];
    vec2 pairs[4];
    bitcastQCOM(pairs, words);             // error: takes sized arrays of int, uint, float or float16_t
    bitcastQCOM(floats, words);            // error: do not have the same number of bytes
    extractSubArrayQCOM(floats, 0, words); // error: do not have the same elements
    vectorToCoopmatQCOM(floats, a);        // error: cannot be one invocation's row or column

    float eight[8];
    coopmat<float, gl_ScopeSubgroup, 64, use + 8, gl_MatrixUseA> any_width;
    vectorToCoopmatQCOM(eight, any_width); // error: cannot be one invocation's row or column

    coopmat<float, gl_ScopeSubgroup, 64, 8, use> any_use;
    coopmatToVectorQCOM(any_use, words); // error: cannot be a specialization constant
}
