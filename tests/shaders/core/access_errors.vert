#version 450
struct S { int member; };
void main()
{
    vec2 v; mat2 m; int a[3]; S s; float f;
    v.z;            // error: 'z'
    v.xg;           // error: 'xg'
    v.xxxxx;        // error: 'xxxxx'
    v.xx = v;       // error: repeats
    m.x;            // error: 'x'
    s.membr;        // error: did you mean 'member'
    v[2];           // error: out of range
    m[-1];          // error: out of range
    a[3];           // error: out of range
    a[1.0];         // error: integer
    f[0];           // error: cannot be indexed
    int none[0];    // error: positive
    int loose[a[0]]; // error: constant
}
