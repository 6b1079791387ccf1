#version 100
// flags: -l
// extension: GL_OES_texture_3D
uniform lowp sampler3D volume;

void main()
{
    gl_FragColor = texture3D(volume, vec3(0));
}
