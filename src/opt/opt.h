/* The optimiser. It takes a module that demi has made, and knows nothing of GLSL. docs/optimiser.md says what it
 * promises, ir.h describes its form of a program, and opt.c lists its passes. */
#ifndef DEMI_OPT_OPT_H
#define DEMI_OPT_OPT_H

#include "spirv/module.h"

typedef enum { OPT_SPEED, OPT_SIZE } OptGoal;

typedef struct {
    OptGoal goal;
    bool keeps_bindings; /* of resources that no code uses */
} OptOptions;

/* The module comes back unchanged if it has an instruction whose ids demi cannot tell from its literals, if optimising
 * it would take more than linear time, or if a function would be mostly phis. */
Words opt_module(Arena *arena, Words words, OptOptions options);

#endif
