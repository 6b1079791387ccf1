#version 450
// flags: --target-env vulkan1.2
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0, r32f) devicecoherent uniform image2D picture; // has: OpCapability VulkanMemoryModelDeviceScope$
layout(binding = 1) volatile buffer Data { float x; int n; };

void main()
{
    x = imageLoad(picture, ivec2(0)).x; // has: OpImageRead .* MakeTexelVisible\|NonPrivateTexel %uint_1$
    // then: OpStore .* Volatile
    imageStore(picture, ivec2(0), vec4(1)); // then: OpImageWrite .* MakeTexelAvailable\|NonPrivateTexel %uint_1$

    // Volatile (0x8000) joins both semantics, of which the first is UniformMemory (0x40) and Acquire (2).
    atomicCompSwap(n, 0, 1, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsAcquire, 0, 0);
    // then: OpAtomicCompareExchange %int %[0-9]+ %uint_5 %uint_32834 %uint_32768 %
}
