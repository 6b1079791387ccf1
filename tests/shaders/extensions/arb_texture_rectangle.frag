#version 110
// flags: -l
// extension: GL_ARB_texture_rectangle
// without: nothing
uniform sampler2DRect picture;

void main()
{
    gl_FragColor = texture2DRect(picture, gl_FragCoord.xy);
}
