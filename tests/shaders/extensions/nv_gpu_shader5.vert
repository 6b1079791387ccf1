#version 150
// flags: -l
// extension: GL_NV_gpu_shader5
in i8vec2 small;
uniform sampler2D picture;

void main()
{
    gl_Position = vec4(small, float16_t(1), int64_t(2));
    gl_Position += textureLodOffset(picture, unpackFloat2x16(packFloat2x16(f16vec2(0))), 0.0, ivec2(small));
}
