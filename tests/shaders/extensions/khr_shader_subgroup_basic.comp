#version 450
// flags: --target-env vulkan1.1
// extension: GL_KHR_shader_subgroup_basic
layout(binding = 0) buffer Data { uint n; };

void main()
{
    if (subgroupElect()) // has: OpGroupNonUniformElect %bool %uint_3$
        n = gl_SubgroupSize; // has: BuiltIn SubgroupSize$
}
