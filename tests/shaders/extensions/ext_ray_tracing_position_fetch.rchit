#version 460
// flags: --target-env vulkan1.2
// extension: GL_EXT_ray_tracing_position_fetch
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec3 corner;

void main()
{
    corner = gl_HitTriangleVertexPositionsEXT[2]; // has: BuiltIn HitTriangleVertexPositionsKHR$
}
