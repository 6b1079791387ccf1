#version 460
// flags: --target-env vulkan1.2
// extension: GL_EXT_ray_flags_primitive_culling
#extension GL_EXT_ray_query : require
layout(primitive_culling); // has: OpCapability RayTraversalPrimitiveCullingKHR$
layout(binding = 0) buffer Data { uint flags; };

void main()
{
    flags = gl_RayFlagsSkipAABBEXT; // stores: 0x200
}
