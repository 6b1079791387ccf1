/* The entry point's execution modes. */
#ifndef DEMI_LOWER_MODES_H
#define DEMI_LOWER_MODES_H

#include "lower/context.h"

/* Declares a mode, given its number and its operands. Only the first declaration of each mode counts. */
void lower_mode(Lowerer *l, const uint32_t *words, uint32_t count);
#define LOWER_MODE(l, ...) lower_mode(l, SPIRV_WORDS(__VA_ARGS__))

/* Declares the modes that the stage's layouts, the entry point's attributes and the options ask for, and the defaults
 * for those that SPIR-V demands. Some depend on what the code uses, so this comes after all the functions. */
void lower_stage_modes(Lowerer *l);

#endif
