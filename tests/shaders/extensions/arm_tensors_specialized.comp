#version 460
// flags: --target-env vulkan1.3
// needs: spirv-val 2026.1
#extension GL_ARM_tensors : require
layout(binding = 0) buffer Data { int result; };
layout(binding = 1) uniform highp tensorARM<int, 1> source;
layout(constant_id = 0) const int count = 4;

void main()
{
    int items[count];
    tensorReadARM(source, uint[](0), items); // has: OpTensorReadARM %_arr_int_count
    result = items[0];
}
