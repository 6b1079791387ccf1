#version 450
// extension: GL_ARB_shader_group_vote
layout(binding = 0) buffer Data { bool holds; };

void main()
{
    holds = anyInvocationARB(holds); // has: OpSubgroupAnyKHR
}
