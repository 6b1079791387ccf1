#version 450

layout(constant_id = 0) const int count = 2;
layout(binding = 0) buffer Data { int value; };
shared int values[count];

void main()
{
    values[0] = value;
    value = values[0] + 1;
}
