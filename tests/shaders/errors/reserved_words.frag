#version 450
static float x;   // error: 'static' is a reserved word
void main()
{
    float y = static;   // error: 'static' is a reserved word
    y = resource;       // error: 'resource' is a reserved word
}
