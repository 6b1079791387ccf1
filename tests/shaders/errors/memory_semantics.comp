#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_clustered : require
// flags: --target-env vulkan1.2
#pragma use_vulkan_memory_model
#define SCOPE gl_ScopeWorkgroup, gl_StorageSemanticsShared
shared uint n;

void main()
{
    atomicAdd(n, 1, SCOPE, gl_SemanticsAcquire);
    atomicAdd(n, 1, SCOPE, 1);                                         // error: an unknown bit
    atomicAdd(n, 1, SCOPE, gl_SemanticsAcquire | gl_SemanticsRelease); // error: only one of
    atomicLoad(n, SCOPE, gl_SemanticsRelease);                         // error: a load cannot release
    atomicStore(n, 1, SCOPE, gl_SemanticsAcquire);                     // error: a store cannot acquire
    atomicAdd(n, 1, SCOPE, gl_SemanticsAcquire | gl_SemanticsMakeAvailable); // error: needs a release
    memoryBarrier(SCOPE, gl_SemanticsAcquire | gl_SemanticsVolatile);  // error: cannot be volatile
    memoryBarrier(gl_ScopeWorkgroup, 0, gl_SemanticsAcquire);          // error: needs a kind of memory
    atomicLoad(n, 99, 0, 0);                                           // error: this is not a scope
    subgroupClusteredAdd(1u, 3);                                       // error: a power of two
}
