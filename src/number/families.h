/* The families of functions that function.c chooses among. Their results are not yet rounded or wrapped. */
#ifndef DEMI_NUMBER_FAMILIES_H
#define DEMI_NUMBER_FAMILIES_H

#include "number/function.h"

/* Rounds one step of a formula that jumps. */
static inline double round_step(NumberType type, double value)
{
    return float_round(type.format, value);
}

/* GLSL lets round and the packing functions take a tie either way. They take it to the even number, as devices do. */
double round_even(double x);

/* These give one component of the result, from that component of each argument. */
Value real_function(FoldId function, NumberType type, const Value arguments[MOST_FOLD_ARGUMENTS]);
Value integer_function(FoldId function, NumberType type, const Value arguments[MOST_FOLD_ARGUMENTS]);

/* The field of `count` bits at `offset`, extended by its sign or by zeros. */
uint64_t extract_field(bool is_signed, uint64_t bits, uint64_t offset, uint64_t count);

/* Component `index` of the result. */
double geometric_function(const FoldCall *call, unsigned index);

void packing_function(const FoldCall *call, Value *result);

#endif
