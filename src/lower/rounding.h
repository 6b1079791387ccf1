/* Where halves that are held in floats are rounded to the values of halves, or checked against their range. */
#ifndef DEMI_LOWER_ROUNDING_H
#define DEMI_LOWER_ROUNDING_H

#include "lower/context.h"

/* Whether halves are widened, and are to be rounded exactly: under --half=emulate, --half-rounding or
 * --half-denormals. */
bool lower_controls_rounding(const Lowerer *l);

/* Rounds a scalar, vector or matrix of floats to the values of halves, as those options say. */
Id lower_round_exactly(Lowerer *l, Operand floats);

/* Every binary operation and built-in function passes its result through this, whatever its type. */
Id lower_half_result(Lowerer *l, const Expr *operation, Id id);

/* Has --half-check look at floats or doubles that are about to be converted to widened halves. */
void lower_check_conversion(Lowerer *l, Operand wide);

/* Converts a vector of `size` doubles to floats that round to the same halves as the doubles would. */
Id lower_round_to_odd(Lowerer *l, Id doubles, unsigned size);

#endif
