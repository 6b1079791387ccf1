#version 450

void main()
{
    "never closed; // error: a string with no closing quote is not allowed in code
}
