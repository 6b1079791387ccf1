#version 300 es
// flags: -l
// extension: GL_OVR_multiview
// extension: GL_OVR_multiview2
layout(num_views = 2) in;

void main()
{
    gl_Position = vec4(gl_ViewID_OVR);
}
