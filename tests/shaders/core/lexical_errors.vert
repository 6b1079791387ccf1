#version 450
void main()
{
    int a = 09;          // error: octal
    int b = 4294967296;  // error: does not fit
    float c = 1.0x;      // error: not a number
    int d = 1 @ 2;       // error: @
    int goto;            // error: reserved
}
