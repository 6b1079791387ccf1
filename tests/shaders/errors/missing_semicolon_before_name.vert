#version 450

void main()
{
    float x;
    x + x // error at +1: expected ';' before this
    x = 1.0;
}
