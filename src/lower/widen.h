/* Halves under --half=widen, where they are held as floats and the module may have no half type at all. */
#ifndef DEMI_LOWER_WIDEN_H
#define DEMI_LOWER_WIDEN_H

#include "lower/context.h"

/* Rounds a scalar, vector or matrix of floats to values that halves can hold. */
Id lower_round_to_half(Lowerer *l, Operand floats);

/* Reinterprets halves as 16-bit integers, or a pair of them as a 32-bit one; or the reverse of either. */
Id lower_bitcast_halves(Lowerer *l, Operand from, const Type *to);

#endif
