/* What a module's functions do, written so that two compilers' modules can be compared.
 *
 * An effect is an instruction that gives no value, such as a store, with each id replaced by the instruction that makes
 * it: `Store(result_float, ExtInst(float, "GLSL.std.450", Sin, Load(float, angle_float)))`.
 *
 * These do not show: the ids, the order of independent instructions, copies through local variables, the way in which
 * a vector is put together, the type of an integer constant, and the position of a member in its block. */
#ifndef DEMI_TESTS_ROWS_EFFECTS_H
#define DEMI_TESTS_ROWS_EFFECTS_H

#include "string_list.h"

typedef struct Listing Listing;

/* Disassembles the module. Ends the test if spirv-dis cannot. */
Listing *listing_read(Arena *arena, const void *module, size_t size);

/* The function's effects, sorted, a line each. With `ignores_halves`, a half is written as a float, and conversions
 * between the two are left out. */
const char *listing_effects(Listing *listing, const char *function, bool ignores_halves);

#endif
