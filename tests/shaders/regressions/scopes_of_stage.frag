#version 450
// flags: --target-env vulkan1.2
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(binding = 0) buffer Data { int count; workgroupcoherent int near; };

void main()
{
    controlBarrier(gl_ScopeSubgroup, gl_ScopeDevice, 0, 0);
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeDevice, 0, 0); // error: can wait only for a subgroup
    atomicAdd(count, 1, gl_ScopeWorkgroup, 0, 0);            // error: no workgroup scope
    atomicAdd(count, 1, 6, 0, 0);                            // error: no shader call scope
    atomicAdd(count, 1, gl_ScopeInvocation, 0, 0);
    memoryBarrier(gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsRelease); // error: must be relaxed
    near = 1;                                                                          // error: no workgroup scope
}
