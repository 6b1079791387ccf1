#version 450
// flags: --target-env vulkan1.2
#extension GL_KHR_memory_scope_semantics : require
layout(constant_id = 0) const int chosen = 2;

void main()
{
    controlBarrier(8, gl_ScopeWorkgroup, 0, 0);                          // error: not a scope
    controlBarrier(chosen, gl_ScopeWorkgroup, 0, 0);                     // error: specialization constants
    memoryBarrier(gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, chosen); // error: specialization constants
}
