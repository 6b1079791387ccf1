#version 450

// The tests change this text on its way to the candidate, to stand for a compiler with a fault.
layout(local_size_x = 4) in;
layout(std430, binding = 0) buffer Data {
    layout(offset = 0) uint bias;
    layout(offset = 16) uint values[4];
};

void main()
{
    uint i = gl_LocalInvocationIndex;
    values[i] = values[i] * 3u + bias;
}
