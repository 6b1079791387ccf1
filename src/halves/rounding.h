/* Rounding floats to the values of halves. packHalf2x16 rounds as the device likes, so this uses only instructions
 * whose results are exact. */
#ifndef DEMI_HALVES_ROUNDING_H
#define DEMI_HALVES_ROUNDING_H

#include "halves/rewriter.h"

/* The module gets a function for each size of vector that is rounded. */
typedef struct {
    Helper by_size[4];
} RoundingHelpers;

/* For a scalar, vector or matrix of floats. */
Id rounding_emit(Builder *b, RoundingHelpers *helpers, Id value, Shape shape);

/* Call it once all the module's own functions have been emitted. */
void rounding_define(Builder *b, const RoundingHelpers *helpers, const HalfOptions *options);

#endif
