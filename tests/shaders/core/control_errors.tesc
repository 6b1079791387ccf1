#version 450
layout(vertices = 3) out;
layout(vertices = 4) out;              // error: contradicts
layout(location = 0) out float lone;   // error: must be an array
layout(location = 1) out float four[4]; // error: 3 elements
void main()
{
    gl_out[0].gl_Position = vec4(0);   // error: gl_InvocationID
    if (gl_InvocationID == 0)
        barrier();                     // error: outside any branch
}
