#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { int n; };

void main()
{
    // error at +1: the semantics for unequal values cannot be stronger than those for equal ones
    atomicCompSwap(n, 0, 1, gl_ScopeDevice, 0, 0, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
}
