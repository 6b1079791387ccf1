#version 110
// flags: -l
// extension: GL_EXT_texture_array
uniform sampler2DArray layers;

void main()
{
    gl_FragColor = texture2DArray(layers, vec3(0));
}
