#version 460
#extension GL_EXT_bfloat16 : require
struct Weight { int index; bfloat16_t value; };
layout(binding = 0) buffer Data { Weight a, b; bfloat16_t c[2], d[2]; };

void main()
{
    a == b; // error: '==' cannot be applied
    c != d; // error: '!=' cannot be applied
}
