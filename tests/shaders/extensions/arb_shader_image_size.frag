#version 410
// flags: -G --amb
// extension: GL_ARB_shader_image_size
#extension GL_ARB_shader_image_load_store : require
layout(rgba8) uniform image2D canvas;

void main()
{
    gl_FragDepth = imageSize(canvas).x; // has: OpImageQuerySize %v2int
}
