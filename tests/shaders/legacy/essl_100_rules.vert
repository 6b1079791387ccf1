#version 100
// flags: -l
const int COUNT = (true, 3);
uniform float weights[(1, COUNT)];
float superp; // error: 'superp' is a reserved word

void main()
{
    gl_PointSize = weights[2];
    gl_PointSize = weights[3]; // error: index 3 is out of range
}
