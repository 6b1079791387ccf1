#version 450
// flags: -E
#define EMPTY
#define ONE 1
#define TWO (ONE + ONE)
#define ADD(a, b) a + b
#define NONE() none
#define SPACED (x) x
#define FIRST(a, b) a
object TWO EMPTY;         // has: ^ *object *\( *1 *\+ *1 *\) *;
nested ADD(ADD(1, 2), 3); // has: nested *1 *\+ *2 *\+ *3 *;
empty NONE();             // has: empty none *;
bare ADD;                 // has: bare ADD *;
spaced SPACED(1);         // has: spaced *\( *x *\) *x *\( *1 *\)
commas FIRST((a, b), c);  // has: commas *\( *a *, *b *\) *;
blank FIRST(, c);         // has: blank *;
lines FIRST
    (split,
     over);               // has: split // lacks: over|FIRST
#undef ONE
#define ONE 7
late TWO;                 // has: late *\( *7 *\+ *7 *\)
