/* Compiling a shader with demi's library or with the real glslangValidator. */
#ifndef DEMI_TESTS_ROWS_COMPILERS_H
#define DEMI_TESTS_ROWS_COMPILERS_H

#include "shader.h"

typedef struct {
    uint32_t line; /* counted from 1; 0 if it has none */
    const char *message;
} CompileError;

typedef struct {
    VECTOR(CompileError) errors;
    const void *module; /* null if there are errors, or if the shader's client makes no module */
    size_t size;        /* in bytes */
} Compiled;

typedef Compiled Compiler(Arena *arena, const Setting *setting, const char *source);
Compiler compile_with_demi, compile_with_glslang;

/* Whether the glslangValidator on PATH has the version that demi follows. */
bool has_glslang(void);

#endif
