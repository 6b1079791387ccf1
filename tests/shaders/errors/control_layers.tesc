#version 450
#extension GL_NV_viewport_array2 : require
layout(vertices = 3) out;

void main()
{
    gl_Layer = 1;                           // error: a tessellation control shader cannot use 'gl_Layer'
    gl_ViewportIndex = 1;                   // error: a tessellation control shader cannot use 'gl_ViewportIndex'
    gl_out[gl_InvocationID].gl_ViewportMask[0] = 1;
    int mask = gl_in[0].gl_ViewportMask[0]; // error: has no member 'gl_ViewportMask'
}
