#version 450
void main()
{
    if (true) { // error at +1: end of the file
