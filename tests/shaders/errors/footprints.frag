#version 450
#extension GL_NV_shader_texture_footprint : require
layout(binding = 0) uniform sampler3D volume;

void main()
{
    gl_TextureFootprint2DNV plane;
    textureFootprintNV(volume, vec3(0), 3, true, plane); // error: must be a gl_TextureFootprint3DNV
}
