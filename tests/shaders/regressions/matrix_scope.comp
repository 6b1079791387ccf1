#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix : require
// flags: --target-env vulkan1.2
void main()
{
    coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> fine;
    coopmat<float, gl_ScopeDevice, 16, 8, gl_MatrixUseA> wide; // error: scope must be
    fcoopmatNV<32, 17, 16, 8> none;                            // error: scope must be
}
