#version 100
// flags: -l
// extension: GL_EXT_shader_texture_lod
uniform sampler2D picture;

void main()
{
    gl_FragColor = texture2DLodEXT(picture, vec2(0), 2.0);
}
