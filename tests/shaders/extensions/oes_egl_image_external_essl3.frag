#version 300 es
// flags: -l
// extension: GL_OES_EGL_image_external_essl3
uniform samplerExternalOES video;
out mediump vec4 color;

void main()
{
    color = texelFetch(video, textureSize(video, 0) / 2, 0);
}
