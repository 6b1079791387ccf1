#version 450
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler filtering;
layout(binding = 2, r32f) uniform readonly image2D source;
layout(binding = 3, r32f) uniform writeonly image2D sink;
layout(binding = 4) uniform texture3D volume;
layout(location = 0) in vec2 uv;

void sample_it(sampler2D combined) {}
void change(image2D target) {}

void main()
{
    float x = 1.0, list[2];
    sample_it(sampler2D(picture, filtering));                 // error: must be made where it is used
    texture(sampler2D(volume, filtering), uv);                // error: is made from a texture2D and a sampler
    change(source);                                           // error: this argument is readonly, and the parameter is not
    imageLoad(sink, ivec2(0));                                // error: writeonly
    imageStore(source, ivec2(0), vec4(0));                    // error: readonly
    textureGather(sampler2D(picture, filtering), uv, int(x)); // error: must be a constant
    interpolateAtCentroid(x);                                 // error: needs an input variable
    list.length(1);                                           // error: length() takes no arguments
    int n = list.length;                                      // error: length is a method
    x(2.0);                                                   // error: is not a function
    x = vec2;                                                 // error: is a type, not a value
}
