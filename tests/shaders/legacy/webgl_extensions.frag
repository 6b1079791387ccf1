#version 100
#extension GL_OES_standard_derivatives : require
#extension GL_EXT_shader_texture_lod : require
#extension GL_EXT_frag_depth : require
#extension GL_OES_EGL_image_external : require
// flags:
precision mediump float;
uniform sampler2D picture;
uniform samplerExternalOES camera;
varying vec2 uv;

void main()
{
    gl_FragColor = texture2DLodEXT(picture, dFdx(uv), 0.0) + texture2D(camera, uv);
    gl_FragDepthEXT = 0.5;
    texture2DLodEXT(camera, uv, 0.0); // error: texture2DLodEXT
}
