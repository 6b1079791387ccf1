#version 450
// flags: -l
#extension GL_EXT_shader_image_load_formatted : enable
float changing;
uniform float start = changing;                                // error: a uniform's initialiser must be constant
layout(packed) uniform Packed { layout(offset = 0) float x; };
// error at -1: 'offset' and 'align' need std140, std430 or scalar packing
layout(binding = 1) uniform image2D unformatted;

void main()
{
    imageAtomicExchange(unformatted, ivec2(0), 1.0); // warning: imageAtomicExchange needs an image of the format r32f
}
