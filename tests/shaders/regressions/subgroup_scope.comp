#version 450
// flags(old): -V
// flags(new): --target-env vulkan1.1
// has(old): OpCapability SubgroupVoteKHR
// lacks(new): OpCapability SubgroupVoteKHR
#extension GL_KHR_memory_scope_semantics : require

void main() { memoryBarrier(gl_ScopeSubgroup, gl_StorageSemanticsBuffer, gl_SemanticsRelease); }
