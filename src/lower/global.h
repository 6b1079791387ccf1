/* Global variables. */
#ifndef DEMI_LOWER_GLOBAL_H
#define DEMI_LOWER_GLOBAL_H

#include "lower/place.h"

/* Declares and binds each of the unit's globals that the module needs. */
void lower_globals(Lowerer *l);

/* The variable's type in the module. That is its GLSL type, except for two kinds of built-in: a 64-bit subgroup mask is
 * a uvec4, and a 3x4 matrix is stored transposed. */
const Type *lower_variable_type(Lowerer *l, const Symbol *variable);

/* Whether the variable is a built-in input whose value can change while an invocation runs. */
bool lower_is_volatile_builtin(const Lowerer *l, const Symbol *variable);

/* A new variable in the Private storage class. */
Place lower_private(Lowerer *l, const Type *type);

/* A read-only variable that holds a constant. SPIR-V can index an array or a matrix at run time only in memory, and
 * this saves copying the constant there at each use. */
Place lower_lookup_table(Lowerer *l, const Type *type, Id constant);

#endif
