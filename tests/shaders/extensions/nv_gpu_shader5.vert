#version 150
// flags: -l
// extension: GL_NV_gpu_shader5
in i8vec2 small;

void main()
{
    gl_Position = vec4(small, float16_t(1), int64_t(2));
}
