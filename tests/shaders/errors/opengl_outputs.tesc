#version 320 es
layout(vertices = 3) out;

void main()
{
    gl_BoundingBox[0] = vec4(0); // error: 'gl_BoundingBox' is not available for Vulkan
}
