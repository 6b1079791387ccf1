#version 300 es
// flags: -l
// extension: GL_EXT_YUV_target
uniform __samplerExternal2DY2YEXT video;
layout(yuv) out mediump vec4 color;

void main()
{
    color = texture(video, vec2(0));
}
