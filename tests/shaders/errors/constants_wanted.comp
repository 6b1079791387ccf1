#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_spirv_intrinsics : require
#extension GL_NV_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
int n;
layout(binding = n) buffer Data { int x; }; // error: a layout qualifier's value must be
spirv_instruction(id = n) void unknown();   // error: a SPIR-V number must be

void main()
{
    [[dependency_length(n)]] for (;;) {}     // error: an attribute's value must be
    fcoopmatNV<n, gl_ScopeSubgroup, 8, 8> m; // error: a component's width must be
}
