#version 450
// flags: --target-env vulkan1.3
#extension GL_EXT_abort : require
#extension GL_KHR_cooperative_matrix : require

void main()
{
    coopmat<float, 3, 16, 16, gl_MatrixUseA> matrix;
    abortEXT("%f", matrix); // error: a message cannot hold coopmat

    for (;; abortEXT("step")) {}            // error: abortEXT ends the invocation
    do {} while ((abortEXT("test"), true)); // error: abortEXT ends the invocation
}
