#version 450
void cross_over(int a, float b) {}
void cross_over(float a, int b) {}
void set(out int a) { a = 1; }
int result();
float result();            // error: another result
void body() {}
void body() {}             // error: already has a body
void open(int a[]) {}      // error: needs a size
void keep(const int a) { a = 1; } // error: cannot assign
void main()
{
    cross_over(1, 1);      // error: ambiguous
    cross_over(1);         // error: no overload fits
    set(1);                // error: cannot assign
    missing();             // error: 'missing' is not declared
    sin(true);             // error: no overload fits
    dFdx(1.0);             // error: vertex
}
