#version 450
// flags: -E
// lacks: wrong
#if 0
wrong
#  if 1
wrong
#  else
wrong
#  endif
#banana
#error wrong
Anything goes here: @ $ ' "
/*
#endif
*/
#elif 0
wrong
#elif 1
first // has: ^ *first
#elif 1 / 0
wrong
#else
wrong
#endif
#
#ifdef MISSING
wrong
#else
second // then: ^ *second
#endif
  /* a comment */ #  ifndef MISSING
third // then: ^ *third
#endif
