#version 450
const int x = 1;
struct S { int a; };
void main()
{
    int x = x + 1; // has: OpStore %x %int_2$
    {
        S S = S(5);
        int sin = S.a;
    }
    S again = S(6);
    float y = sin(float(x)); // has: OpExtInst %float %[0-9]+ Sin
    for (int i = 0; i < 2; i++) {}
    float i = y;
}
