#version 310 es
layout(binding = 0) uniform highp sampler2D picture;
const ivec2 offsets[4] = ivec2[](ivec2(0), ivec2(1), ivec2(2), ivec2(3));

void main()
{
    textureGatherOffsets(picture, vec2(0), offsets); // error: needs #version 320 es or #extension GL_EXT_gpu_shader5
}
