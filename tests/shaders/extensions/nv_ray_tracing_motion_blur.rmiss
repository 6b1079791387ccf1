#version 460
// flags: --target-env vulkan1.2
// extension: GL_NV_ray_tracing_motion_blur
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT float time;

void main()
{
    time = gl_CurrentRayTimeNV; // has: BuiltIn CurrentRayTimeNV$
}
