#version 460
// flags: --target-env vulkan1.2
#extension GL_EXT_ray_query : require

void step_one(rayQueryEXT query) { rayQueryProceedEXT(query); }
void step_at(rayQueryEXT queries[2], int i) { rayQueryProceedEXT(queries[i]); }

void main()
{
    rayQueryEXT queries[2];
    step_one(queries[1]); // error: an element of an array of rayQueryEXT cannot be passed
    step_at(queries, 1);
}
