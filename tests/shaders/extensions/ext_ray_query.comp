#version 460
// flags: --target-env vulkan1.2
// extension: GL_EXT_ray_query
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Data { float depth; };

void main()
{
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, gl_RayFlagsOpaqueEXT, 0xFF, vec3(0), 0.0, vec3(1), 9.0); // has: OpRayQueryInitializeKHR
    while (rayQueryProceedEXT(query)) {}
    depth = rayQueryGetIntersectionTEXT(query, true); // has: OpRayQueryGetIntersectionTKHR %float %query %u?int_1$
}
