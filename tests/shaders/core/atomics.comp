#version 450
layout(local_size_x = 8, local_size_y = 4) in; // has: LocalSize 8 4 1$
layout(binding = 0) buffer Data { int i; uvec2 u; };
shared uint total;                             // has: %total = OpVariable %_ptr_Workgroup_uint Workgroup
void main()
{
    atomicAdd(total, gl_LocalInvocationIndex); // has: OpAtomicIAdd %uint %total
    barrier();                                 // then: OpControlBarrier %uint_2 %uint_2 %uint_264$
    atomicMin(i, 1);                           // then: OpAtomicSMin
    atomicMin(u.y, 1u);                        // then: OpAtomicUMin
    atomicMax(i, 1);                           // then: OpAtomicSMax
    atomicAnd(i, 1);                           // then: OpAtomicAnd
    atomicOr(i, 1);                            // then: OpAtomicOr
    atomicXor(i, 1);                           // then: OpAtomicXor
    atomicExchange(i, 1);                      // then: OpAtomicExchange
    atomicCompSwap(i, 7, 8);                   // then: OpAtomicCompareExchange .* %int_8 %int_7$
    memoryBarrierBuffer();                     // then: OpMemoryBarrier %uint_1 %uint_72$
    memoryBarrierShared();                     // then: OpMemoryBarrier %uint_1 %uint_264$
    memoryBarrierImage();                      // then: OpMemoryBarrier %uint_1 %uint_2056$
    groupMemoryBarrier();                      // then: OpMemoryBarrier %uint_2 %
    u.x = gl_WorkGroupSize.x * gl_WorkGroupSize.y; // then: OpStore .* %uint_32$
}
