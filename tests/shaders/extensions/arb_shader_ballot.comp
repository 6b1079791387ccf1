#version 450
// extension: GL_ARB_shader_ballot
#extension GL_ARB_gpu_shader_int64 : require
layout(binding = 0) buffer Data { uint64_t mask; };

void main()
{
    mask = ballotARB(gl_SubGroupInvocationARB > 1); // has: OpSubgroupBallotKHR // has: OpCapability SubgroupBallotKHR$
}
