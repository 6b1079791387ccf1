#version 460
// flags: --target-env vulkan1.2
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_shader_invocation_reorder : require
uniform hitObjectEXT bound;                                        // error: cannot be qualified 'uniform'
layout(hitObjectShaderRecordEXT, binding = 0) buffer Record { uint material; }; // error: must be a buffer_reference

void main()
{
    hitObjectEXT hit;
    reorderThreadEXT(hit); // error: is not available in closest-hit shaders
    hitObjectRecordMissMotionEXT(hit, 0, 0, vec3(0), 0.0, vec3(1), 1.0, 0.5); // error: GL_NV_ray_tracing_motion_blur
}
