#version 450
// flags: --target-env vulkan1.1
// extension: GL_EXT_shader_quad_control
#extension GL_KHR_shader_subgroup_vote : require
layout(full_quads) in; // has: RequireFullQuadsKHR$

void main()
{
    gl_FragDepth = float(subgroupQuadAny(gl_FrontFacing)); // has: OpGroupNonUniformQuadAnyKHR
}
