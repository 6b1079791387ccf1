#version 450
// flags: -E
#define ONE 1
#define LATE late
#define PLUS +
#define NOTHING
#define SAME(a) a
#define SUM(a) a+2*3
#define QUOTE(a) #a
#define EXPAND_AND_QUOTE(a) QUOTE(a)
a ONE LATE;                        // has: ^a 1 late;$
b SAME(ONE)LATE;                   // has: ^b 1 late;$
c PLUS+NOTHING+;                   // has: ^c \+ \+ \+;$
d SUM(x);                          // has: ^d x \+2\*3;$
e EXPAND_AND_QUOTE(ONE LATE(ONE)); // has: ^e "1 late\(1\)";$
