#version 450
// flags: -G

void main()
{
    gl_VertexIndex; // error: needs a Vulkan target (-V)
}
