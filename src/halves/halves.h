/* The tools for porting to halves. Each rewrites the functions of a module that lowering has finished, and knows
 * nothing of GLSL. docs/porting-to-halves.md is their guide. They run in the order that they are declared in. */
#ifndef DEMI_HALVES_HALVES_H
#define DEMI_HALVES_HALVES_H

#include "spirv/builder.h"

typedef enum { CHECK_NOTHING, CHECK_BY_PRINTING, CHECK_INTO_BUFFER } HalfCheck;

typedef struct {
    Sources *sources;
    HalfCheck check;
    bool are_widened;        /* halves are held in floats, so the module gets no arithmetic in a half type */
    bool are_emulated;       /* and each operation is rounded */
    bool has_float_controls; /* --half-rounding or --half-denormals is given */
    bool rounds_to_zero, flushes_subnormals;
} HalfOptions;

/* mediump.c: makes the RelaxedPrecision arithmetic on floats arithmetic on halves. */
void halves_from_mediump(Builder *b, const HalfOptions *options);

/* operations.c: rounds the floats that lowering marked as becoming halves (the builder's narrowings), and checks each
 * operation if the options ask for that. */
void halves_round_and_check(Builder *b, const HalfOptions *options);

/* packed/: reaches the blocks that hold 16-bit scalars through 32-bit words. It reports what it cannot. */
void halves_pack(Builder *b, const HalfOptions *options);

#endif
