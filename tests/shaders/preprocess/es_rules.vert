#version 300 es
// flags:
#define JOIN(a, b) a##b   // error: ## is not available
#define QUOTE(a) #a       // error: the # operator is not available
#define ANY(...) 0        // error: a variadic macro
#define HAS defined(JOIN)
#if HAS                   // error: cannot come from a macro
#endif
#undef __LINE__           // error: cannot #undef
#define TWO__UNDERSCORES
#if 1
#extension GL_OES_texture_3D : enable
#endif
int code;
#extension GL_OES_texture_3D : disable // warning: before any code
