#version 330
// flags: -G --amb
// extension: GL_ARB_shader_image_load_store
layout(rgba8) uniform image2D canvas;

void main()
{
    imageStore(canvas, ivec2(1), imageLoad(canvas, ivec2(0))); // has: OpImageRead // has: OpImageWrite
}
