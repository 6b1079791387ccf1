#version 450 compatibility
// flags: -l

void main()
{
    gl_ClipDistance[0] = 1.0; // error: a shader cannot use gl_ClipVertex with gl_ClipDistance or gl_CullDistance
    gl_ClipVertex = vec4(1);
}
