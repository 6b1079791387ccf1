#version 450 compatibility
// flags:
uniform sampler2D picture;

void main()
{
    gl_FragColor = texture2D(picture, gl_TexCoord[0].xy) * gl_Color * gl_Fog.color;
    gl_Color = vec4(0); // error: cannot assign to an input
}
