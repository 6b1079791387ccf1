/* Loops that the source does not have: over the elements of an array that is copied or compared. */
#ifndef DEMI_LOWER_LOOP_H
#define DEMI_LOWER_LOOP_H

#include "lower/place.h"

typedef struct {
    Place counter;
    Id index; /* the counter's value, for the body to use */
    Id header;
    Id continue_target;
    Id merge;
} ElementLoop;

/* Whether the type is an array that is too large to unroll, or whose size is a specialization constant. */
bool lower_needs_loop(const Type *type);

/* The loop's body is whatever is emitted between these two calls. */
ElementLoop lower_begin_element_loop(Lowerer *l, const Type *array);
void lower_end_element_loop(Lowerer *l, const ElementLoop *loop);

#endif
