#version 430
// extension: GL_ARB_gpu_shader_int64
layout(binding = 0) buffer Data { int64_t a, b; bool c; int i; float f; };

// lacks: Float64
void main()
{
    a = mix(a, b, c); // has: OpSelect %long
    a = mix(0, b, c); // count: 2 OpSelect %long
    f = mix(i, i, c); // has: OpSelect %float
}
