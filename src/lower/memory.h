/* Loads, stores and copies. This is where a value changes between the form that it is stored in and the plain one. */
#ifndef DEMI_LOWER_MEMORY_H
#define DEMI_LOWER_MEMORY_H

#include "lower/place.h"

/* These take and give values in the plain form. A place that is a value can be loaded too. */
Id place_load(Lowerer *l, Place place);
void place_store(Lowerer *l, Place place, Id value);

/* One OpLoad, which ignores the swizzle and leaves the value in the form that it is stored in. */
Id place_load_as_stored(Lowerer *l, Place place);

/* Copies between places of one GLSL type. Widened scalars that both hold at their declared width are not converted. */
void place_copy(Lowerer *l, Place to, Place from);

/* Evaluates `value` and stores it, with no conversion that is not needed. */
void place_assign(Lowerer *l, Place place, const Expr *value);

/* Evaluates a widened scalar or vector to its declared width, and not to 32 bits. */
Id lower_at_declared_width(Lowerer *l, const Expr *expr);

/* An EXPR_CONVERT whose operand is widened. From memory to 64 bits it takes one step, and does not go through 32. */
Id lower_convert_from_widened(Lowerer *l, const Expr *conversion);

#endif
