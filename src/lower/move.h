/* Moving halves in a module without the Float16 capability.
 *
 * Such a module can load and store halves, but can rearrange them only as floats, and a conversion may flush a
 * subnormal or change a NaN. So a value that ends up in halves again is held in pieces, each as it was loaded.
 * Swizzles and constructors rearrange the pieces, and emit nothing. src/link/moved_halves.c has made sure that this is
 * always possible in a storage-only shader; under --half=widen, what cannot be moved this way goes through floats.
 *
 * Such a module cannot take a component out of a loaded vector of halves either. So where components will be needed
 * separately, `splits_vectors` asks for each to be loaded by itself. */
#ifndef DEMI_LOWER_MOVE_H
#define DEMI_LOWER_MOVE_H

#include "lower/place.h"

/* Whether the type holds halves that are widened, and so are to be moved this way. */
bool lower_moves_halves(const Lowerer *l, const Type *type);

/* Evaluates `value` and loads all of it, so that later stores do not change the place that is returned. */
Place lower_carried(Lowerer *l, const Expr *value, bool splits_vectors);

/* Evaluates `value` and stores it in `target`, which holds halves at their declared width. */
void lower_move(Lowerer *l, Place target, const Expr *value);

#endif
