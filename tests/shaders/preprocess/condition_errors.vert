#version 450
// flags: -E
#if 1 / 0 // error: division by zero
#endif
#if (1 // error: expected ')'
#endif
#if 1.5 // error: not an integer
#endif
#if 1 + // error: expected a value
#endif
#if 1
#else
#else // error: after #else
#endif
#endif // error: without #if
#if 1 // error: no #endif
