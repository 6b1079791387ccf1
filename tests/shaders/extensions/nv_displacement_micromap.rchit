#version 460
// flags: --target-env vulkan1.2
// extension: GL_NV_displacement_micromap
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec3 corner;

void main()
{
    corner = gl_HitMicroTriangleVertexPositionsNV[0]; // has: BuiltIn HitMicroTriangleVertexPositionsNV$
}
