#version 450
// flags(old): -V
// flags(new): --target-env vulkan1.1
#extension GL_KHR_memory_scope_semantics : require

void main()
{
    controlBarrier(gl_ScopeSubgroup, gl_ScopeDevice, 0, 0); // error(old): needs SPIR-V 1.3
}
