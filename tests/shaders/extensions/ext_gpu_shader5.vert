#version 310 es
// extension: GL_EXT_gpu_shader5
// extension: GL_OES_gpu_shader5
layout(location = 0) in float x;

void main()
{
    precise float y = x * x + x; // count: 2 NoContraction$
    gl_Position = vec4(y);
}
