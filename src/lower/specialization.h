/* Specialization constants, and the named constants that are computed from them.
 *
 * Most become OpSpecConstant or OpSpecConstantOp. The exception is a late constant: one whose value involves a
 * conversion to a widened half, when the options say how that must round. OpSpecConstantOp cannot round that way, so a
 * late constant is a private variable, which the entry point assigns before anything else. */
#ifndef DEMI_LOWER_SPECIALIZATION_H
#define DEMI_LOWER_SPECIALIZATION_H

#include "lower/context.h"

/* Declares and binds the symbol. */
void lower_specialization(Lowerer *l, const Symbol *symbol);

/* Whether an expression of specialization constants converts to a half in that way, or names a late constant. */
bool lower_is_late_constant(const Lowerer *l, const Expr *expr);

/* Emits the assignments of all the late constants. */
void lower_assign_late_constants(Lowerer *l);

#endif
