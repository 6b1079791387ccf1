#version 450
// flags: --target-env vulkan1.1
// extension: GL_KHR_shader_subgroup_ballot
layout(binding = 0) buffer Data { uint n; };

void main()
{
    n = subgroupBallotInclusiveBitCount(subgroupBallot(n > 1)); // has: OpGroupNonUniformBallotBitCount %uint %uint_3 InclusiveScan
}
