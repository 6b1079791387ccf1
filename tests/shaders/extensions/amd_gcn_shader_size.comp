#version 450
// flags: --target-env vulkan1.1
// extension: GL_AMD_gcn_shader
#extension GL_KHR_shader_subgroup_basic : require
layout(binding = 0) buffer Data { int size; uint same; };

// count: 1 BuiltIn SubgroupSize$
void main()
{
    size = gl_SIMDGroupSizeAMD; // has: OpBitcast %int
    same = gl_SubgroupSize;
}
