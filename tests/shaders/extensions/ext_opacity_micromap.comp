#version 460
// flags: --target-env vulkan1.2
// extension: GL_EXT_opacity_micromap
#extension GL_EXT_ray_query : require
layout(binding = 0) buffer Data { uint flags; };

void main()
{
    flags = gl_RayFlagsForceOpacityMicromap2StateEXT; // stores: 0x400
}
