#version 100
// flags:
float unqualified; // error: precision
precision mediump float;
uniform sampler2D picture;
varying vec2 uv;
varying int whole; // error: int

void main()
{
    gl_FragColor = texture2D(picture, uv);
    texture(picture, uv);              // error: texture
    dFdx(uv);                          // error: GL_OES_standard_derivatives
    texture2DLodEXT(picture, uv, 0.0); // error: GL_EXT_shader_texture_lod
    gl_FragDepthEXT = 0.5;             // error: GL_EXT_frag_depth
    int bits = 1 << 2;                 // error: 300
    float suffixed = 1.0f;             // error: 300
}
