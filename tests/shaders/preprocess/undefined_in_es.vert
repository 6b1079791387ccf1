#version 310 es
#if MISSING // error: MISSING
#endif
#if defined(MISSING) && MISSING
#endif
void main() {}
