#version 450
// flags: -E
#define ALL(...) f(__VA_ARGS__)
#define REST(first, ...) g(__VA_ARGS__; first)
one ALL(1, 2, (3, 4)); // has: one f *\( *1 *, *2 *, *\( *3 *, *4 *\) *\)
two ALL();             // has: two f *\( *\)
three REST(a, b, c);   // has: three g *\( *b *, *c *; *a *\)
