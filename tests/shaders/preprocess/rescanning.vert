#version 450
// flags: -E
// A macro is not expanded within its own expansion, as in C++.
#define self self + 1
#define ping pong
#define pong ping
#define CALL TWICE
#define TWICE(x) x x
#define APPLY(f, x) f(x)
#define ID(x) x
one self;              // has: one self *\+ *1 *;
two ping;              // has: two ping *;
three CALL(a);         // has: three a a *;
four APPLY(TWICE, b);  // has: four b b *;
five ID(ID(ID(self))); // has: five self *\+ *1 *;
six ID(ID)(c);         // has: six ID *\( *c *\)
seven -ID(-) x;        // has: seven *- +- *x
