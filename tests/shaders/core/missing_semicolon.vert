#version 450
void main()
{
    int x = 1 // error at +1: ';'
    x++;
}
