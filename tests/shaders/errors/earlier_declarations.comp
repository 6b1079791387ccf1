#version 450
// Each of these errors has a note on the declaration that it conflicts with.
layout(local_size_x = 2) in;  // note: the earlier layout
layout(local_size_x = 4) in;  // error: 'local_size_x' contradicts an earlier layout
float twice;                  // note: the earlier declaration
float twice;                  // error: 'twice' is already declared
void body() {}                // note: the earlier definition
void body() {}                // error: 'body' already has a body
void pick(int a, double b) {} // note: it could be pick(int, double) // note: there is pick(int, double)
void pick(double a, int b) {} // note: it could be pick(double, int)
#define ONE(a) a              // note: it is defined here

void main()
{
    pick(1, 1);  // error: is ambiguous
    pick(true);  // error: pick(bool)
    cross(true); // error: cross(bool)
    // note at 0: there is cross(T vector of 3 x, T vector of 3 y) where T is of float
    ONE(1, 2);   // error: macro 'ONE' takes 1 argument, not 2
    switch (int(twice)) {
    case 1: // note: the earlier label
    case 1: // error: this switch already has this label
        break;
    }
}
