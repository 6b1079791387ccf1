#version 300 es
// flags: -l
// extension: GL_EXT_shader_integer_mix
in ivec2 a;

void main()
{
    gl_Position = vec4(mix(a, -a, bvec2(true, false)), 0, 1);
}
