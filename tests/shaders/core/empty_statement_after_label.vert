#version 460
void main()
{
    switch (gl_VertexIndex) { // has: OpSwitch
    case 0:
        gl_PointSize = 2.0;
    default:;
    }
}
