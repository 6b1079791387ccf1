#version 450

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Source { float source[64]; };
layout(binding = 1) writeonly buffer Target { float target[64]; };

void main()
{
    float value = source[gl_GlobalInvocationID.x];
    uint bits = floatBitsToUint(value);
    target[gl_GlobalInvocationID.x] = value;
}
