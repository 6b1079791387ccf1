#version 450
layout(location = 0) patch flat out float level; // error: 'flat' cannot qualify a patch variable

void main()
{
    gl_FragCoord; // error: is not available in tessellation control shaders
}
