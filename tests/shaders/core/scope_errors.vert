#version 450
int twice;
float twice;                     // error: already declared
int gl_mine;                     // error: reserved
void f(int a) { int a; }         // error: already declared
void main()
{
    { int inner; }
    inner = 1;                   // error: 'inner' is not declared
    for (int i = 0; i < 2; i++) { int i; } // error: already declared
    if (true) int branch;
    branch = 1;                  // error: 'branch' is not declared
    const int c;                 // error: needs an initialiser
    void v;                      // error: void
}
