#version 460
// flags: --target-env vulkan1.2
// extension: GL_NV_linear_swept_spheres
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT float radius;

void main()
{
    radius = gl_HitSphereRadiusNV; // has: BuiltIn HitSphereRadiusNV$
}
