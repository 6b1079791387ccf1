#version 110
// flags: -l
// extension: GL_ARB_shader_texture_lod
uniform sampler2D picture;

void main()
{
    gl_FragColor = texture2DLod(picture, vec2(0), 1.0) + texture2DGradARB(picture, vec2(0), vec2(0), vec2(0));
}
