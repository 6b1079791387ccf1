#version 450
// Any two buffers of an array of arrays may be the same.
// flags: -G -O
// flags: -G -Os
layout(local_size_x = 1) in;
layout(binding = 0) buffer Several { float value; } several[2][2];

void main()
{
    several[0][0].value = 1.0;
    several[0][1].value = 2.0;
    several[0][0].value += 1.0; // has: OpLoad %float
}
