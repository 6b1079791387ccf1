#version 450 compatibility
// flags: -l
#extension GL_EXT_post_depth_coverage : require
layout(post_depth_coverage) in; // error: post_depth_coverage needs early_fragment_tests
out vec4 colour;

void main()
{
    colour = vec4(1);
    gl_FragColor = vec4(1); // error: a shader with outputs of its own cannot use gl_FragColor or gl_FragData
}
