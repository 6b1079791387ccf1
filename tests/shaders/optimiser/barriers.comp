#version 450
// No value in memory is carried across a barrier, an atomic or a subgroup operation, and every store stays.
// flags: --target-env vulkan1.1 -O
// flags: --target-env vulkan1.1 -Os
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(binding = 0) buffer Data { uint a, b, c, d, counter; };
shared uint cell, unread;

void main()
{
    cell = 1;
    barrier();
    a = cell; // has: OpControlBarrier // then: OpLoad %uint %cell
    memoryBarrierShared();
    b = cell; // then: OpMemoryBarrier // then: OpLoad %uint %cell
    atomicAdd(counter, 1);
    c = cell; // then: OpAtomicIAdd // then: OpLoad %uint %cell
    d = subgroupAdd(5u);
    a = cell; // then: OpGroupNonUniformIAdd // then: OpLoad %uint %cell

    unread = 2;
    unread = 3; // count: 2 OpStore %unread
}
