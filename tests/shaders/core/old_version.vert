#version 330
// flags(with): -V -DEXTENDED
// flags(without): -V
#ifdef EXTENDED
#extension GL_ARB_gpu_shader_fp64 : require
#endif
layout(location = 0) in float x;
void main()
{
    gl_Position = vec4(x * 2.0lf); // has(with): OpFMul %double // error(without): GL_ARB_gpu_shader_fp64
}
