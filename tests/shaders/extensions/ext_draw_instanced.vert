#version 120
// flags: -l
// extension: GL_EXT_draw_instanced

void main()
{
    gl_Position = vec4(gl_InstanceID);
}
