#version 450
// flags: --target-env vulkan1.1
// extension: GL_KHR_memory_scope_semantics
#pragma use_vulkan_memory_model
layout(binding = 0) workgroupcoherent buffer Data { uint flag, value; }; // has: OpMemoryModel Logical Vulkan$

void main()
{
    value = 1; // has: OpStore .* MakePointerAvailable\|NonPrivatePointer %uint_2$
    atomicStore(flag, 1u, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsRelease); // has: OpAtomicStore .* %u?int_2 %uint_68 %uint_1$
}
