/* The shader's own functions, and calls of them.
 *
 * An `in` parameter is passed as a value, an `out` or `inout` one as a pointer to a temporary that is copied back, and
 * an opaque one as a pointer to the resource itself. */
#ifndef DEMI_LOWER_FUNCTION_H
#define DEMI_LOWER_FUNCTION_H

#include "lower/context.h"

/* Lowers the entry point and every function that it reaches. */
void lower_functions(Lowerer *l);

Id lower_call(Lowerer *l, const Expr *call);

/* The id of a function that has no opaque parameters. Its body may be lowered later. */
Id lower_function_id(Lowerer *l, const Function *function);

#endif
