#version 450
void gl_WorkGroupSize();          // error: is reserved
uvec3 gl_WorkGroupSize;           // error: is already declared
void gl_WorkGroupSize(int a) {}

void main()
{
}
