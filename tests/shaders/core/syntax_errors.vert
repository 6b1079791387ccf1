#version 450
// Each mistake gives one message, and what follows it is still checked.
struct S {
    int a b;                 // error: before 'b'
    int c;
};
int broken = ;               // error: before ';'
void first()
{
    int x = (1 + 2;          // error: before ';'
    x = one;                 // error: 'one'
    if (x > ) { x = 1; }     // error: before ')'
    x = two;                 // error: 'two'
    x = 1 +* 2;              // error: before '*'
    x = 2;
    else x = 3;              // error: 'else'
}
void second(int a,) { }      // error: before ')'
void main()
{
    three;                   // error: 'three'
}
