#version 450
// flags: -E
#define LEADING ## a      // error: a token on each side
#define TRAILING(a) a ##  // error: a token on each side
#define QUOTE(a) #b       // error: one of the macro's parameters
#define NAMED(a, b) 1
#define NAMED(a, c) 1     // error: already defined differently
#pragma optimize(maybe)   // warning: takes (on) or (off)
#pragma debug(on) now     // warning: takes (on) or (off)
#if 0
#if anything at all
#else
#else                     // error: #else after #else
#endif
#endif
