/* Arguments for calls of built-in functions: inside each function's domain, and often at or beside its jumps. */
#ifndef RUN_FOLD_ARGUMENTS_H
#define RUN_FOLD_ARGUMENTS_H

#include "overloads.h"

/* A float is `real`, and already rounded to its type. Any other scalar is `bits`. */
typedef struct {
    double real;
    uint64_t bits;
} Component;

typedef struct {
    const FoldedOverload *overload;
    Component arguments[MOST_PARAMETERS][MOST_COMPONENTS];
} Call;

typedef void Draw(Call *call);

Draw draw_any, draw_small, draw_positive, draw_fraction, draw_above_one, draw_special, draw_ordered_bounds,
    draw_ordered_edges, draw_direction, draw_nonzero, draw_multiple, draw_perpendicular, draw_critical_angle,
    draw_invertible, draw_exponent, draw_bit_field, draw_normalized, draw_float_bits, draw_halves;

#endif
