#version 450
layout(binding = 0) buffer Data { uint values[64]; };
shared uint unwritten[64];

void main()
{
    for (int i = 0; i < 64; i++)
        values[i] = unwritten[i];
}
