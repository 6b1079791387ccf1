#version 450
// flags: -V
// flags: --target-env vulkan1.3
// One struct is copied between two layouts and a local variable.
struct S { bool flag; float values[2]; };
layout(binding = 0) uniform Source { S source; }; // has: ArrayStride 16$ // has: %S[_0-9]* 1 Offset 16$
layout(binding = 1) buffer Target { S target; };  // has: ArrayStride 4$ // has: %S[_0-9]* 1 Offset 4$
void main()
{
    S local = source; // has: OpTypeStruct %bool
    local.flag = !local.flag;
    target = local;
    target = source;
}
