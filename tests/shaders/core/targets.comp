#version 450
// flags(0): --target-env vulkan1.0
// flags(1): --target-env vulkan1.1
// flags(4): --target-env vulkan1.1 --target-env spirv1.4
// flags(2): --target-env vulkan1.2
// flags(3): --target-env vulkan1.3
// has(0): Version: 1.0 // has(1): Version: 1.3 // has(4): Version: 1.4 // has(2): Version: 1.5 // has(3): Version: 1.6
// From SPIR-V 1.4 on, the entry point lists every global that it uses.
// lacks(1): OpEntryPoint.*%data // has(4): OpEntryPoint.*%data
layout(binding = 0) buffer Data { uint value; } data;
void main() { data.value = gl_GlobalInvocationID.x; }
