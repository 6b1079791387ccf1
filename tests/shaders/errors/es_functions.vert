#version 300 es
// flags: -l
float sin(float x); // error: 'sin'

void main()
{
    void inner(); // error: declaring a function in a function
}
