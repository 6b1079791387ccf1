/* A shader holds many uses, each in a function of its own, because starting a program costs far more than a call. */
#ifndef DEMI_TESTS_ROWS_SHADER_H
#define DEMI_TESTS_ROWS_SHADER_H

#include "use.h"

typedef struct {
    Setting setting; /* with the extensions of all its uses */
    Uses uses;
} Shader;

typedef VECTOR(Shader) Shaders;

/* Whether `use` may go in a shader that has `other`. */
typedef bool Sharing(const Use *use, const Use *other);

Shaders shaders_of(Arena *arena, const Uses *uses, Sharing *may_share);

/* A shader with `count` of the uses, from `first` on. */
Shader shader_part(const Shader *shader, uint32_t first, uint32_t count);

/* The source, line by line. */
Strings shader_lines(Arena *arena, const Shader *shader);

#endif
