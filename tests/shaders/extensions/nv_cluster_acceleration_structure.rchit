#version 460
// flags: --target-env vulkan1.2
// extension: GL_NV_cluster_acceleration_structure
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT int cluster;

void main()
{
    cluster = gl_ClusterIDNV; // has: BuiltIn ClusterIDNV$
}
