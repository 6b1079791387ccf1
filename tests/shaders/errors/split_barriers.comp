#version 450
#extension GL_EXT_split_barrier : require
#extension GL_KHR_memory_scope_semantics : require
const int group = gl_ScopeWorkgroup, memory = gl_StorageSemanticsShared;

void main()
{
    controlBarrierArrive(group, group, memory, gl_SemanticsAcquire); // error: arriving cannot acquire
    controlBarrierWait(group, group, memory, gl_SemanticsRelease);   // error: waiting cannot release
    controlBarrierArrive(group, group, memory, gl_SemanticsRelease);
    controlBarrierWait(group, group, memory, gl_SemanticsAcquire);
}
