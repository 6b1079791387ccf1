#version 450
// flags: -l
#extension GL_ARB_bindless_texture : require
in sampler2D blurred; // warning: sampler2D cannot be interpolated: qualify it as flat
layout(r32f) flat in readonly image2D source;
out sampler2D result; // warning: a fragment shader's output cannot be sampler2D
uniform Targets { layout(rgba8) writeonly image2D target; };
struct Pair { readonly image2D first; };

void main()
{
    layout(r32f) readonly image2D copy = source;
    imageStore(target, ivec2(0), imageLoad(copy, ivec2(0)));
    imageStore(copy, ivec2(0), vec4(0)); // error: imageStore cannot write a readonly image
}
