#version 110
// flags: -l
// extension: GL_3DL_array_objects
uniform float a[2], b[2];

void main()
{
    gl_FragColor = vec4(a == b);
}
