#version 460
// A ray query's answers change as it proceeds, also when it is passed to a function that is inlined.
// flags: --target-env vulkan1.2 -O
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Result { float first, second; };

float next(rayQueryEXT query)
{
    rayQueryProceedEXT(query);                       // count: 2 OpRayQueryProceedKHR
    return rayQueryGetIntersectionTEXT(query, true); // count: 2 OpRayQueryGetIntersectionTKHR
}

void main()
{
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, 0, 0xFF, vec3(0.0), 0.0, vec3(1.0), 9.0);
    first = next(query); // lacks: OpFunctionCall
    second = next(query);
}
