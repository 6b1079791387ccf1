#version 450
// extension: GL_EXT_shader_image_load_formatted
layout(binding = 0) uniform image2D canvas;

void main()
{
    imageStore(canvas, ivec2(0), imageLoad(canvas, ivec2(1))); // has: OpCapability StorageImageReadWithoutFormat$
}
