#version 450
#if defined // error: expected a macro's name after 'defined', not the end of the line
#endif
#if defined(A B) // error: expected ')' before B
#endif
#if 4294967296 // error: '4294967296' does not fit in 32 bits
#endif
#ifdef 1 // error: #ifdef takes a macro's name
#endif
#undef A B              // error: unexpected 'B' after #undef
#pragma optimize(maybe) // warning: #pragma optimize takes (on) or (off)
#define F(a b) a        // error: expected ')' after the macro's parameters
#extension GL_GOOGLE_include_directive : require
#include bare // error: #include takes "a file" or <a file>
