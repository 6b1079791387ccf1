#version 100
// flags: -l
// extension: GL_OES_EGL_image_external
uniform samplerExternalOES video;

void main()
{
    gl_FragColor = texture2D(video, vec2(0));
}
