#version 450
// flags: -E
#define SAME(a) (a  +  1)
#define SAME(a) (a + 1)
#define VALUE 1        // note: earlier
#define VALUE 2        // error: already defined differently
#define GL_MINE 1      // error: reserved
#define TWICE(a, a) a  // error: parameter
#define                // error: macro's name
#define JOIN(a, b) a##b
JOIN(+, *)             // error: no single token
SAME(1, 2)             // error: takes 1 argument
#banana                // error: unknown directive
#error stop here       // error: stop here
