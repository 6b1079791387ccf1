#version 100
// flags: -l
// extension: GL_EXT_shadow_samplers
uniform lowp sampler2DShadow shadows;

void main()
{
    gl_FragColor = vec4(shadow2DEXT(shadows, vec3(0)));
}
