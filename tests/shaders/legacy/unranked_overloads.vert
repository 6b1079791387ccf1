#version 330
// flags: -l
float pick(float a, int b) { return a; }
float pick(float a, float b) { return b; }

void main()
{
    gl_PointSize = pick(1, 2.0) + pick(1.0, 2) + max(1, 2.0);
    gl_PointSize = pick(1, 2); // error: pick(int, int) is ambiguous
}
