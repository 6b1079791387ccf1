/* Calls of built-in functions. */
#ifndef DEMI_LOWER_BUILTIN_BUILTIN_H
#define DEMI_LOWER_BUILTIN_BUILTIN_H

#include "lower/context.h"

/* Returns 0 if the call emits nothing that has a result. */
Id lower_builtin(Lowerer *l, const Expr *call);

#endif
