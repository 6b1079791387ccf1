#version 100
// flags: -l
// extension: GL_OES_standard_derivatives

void main()
{
    gl_FragColor = fwidth(gl_FragCoord);
}
